package dev.hexbridge.service.request;

import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.RequestedLimits;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/** Reads the limits of a search. */
public final class LimitsReader {
  private LimitsReader() {}

  /** Returns the fields of a position and of the limits, followed by an endpoint's own. */
  public static List<String> fieldsAnd(String... others) {
    List<String> common = SubjectReader.fieldsAnd("timeMs", "maxNodes", "seed");
    return Stream.concat(common.stream(), Stream.of(others)).toList();
  }

  /** Returns the limits asked for, under the operator's ceiling on time. */
  public static Limits read(Fields fields, Duration defaultTime, long ceilingMillis) {
    Limits limits =
        new RequestedLimits(
                fields.integer("timeMs", 1, ceilingMillis),
                fields.integer("maxNodes", 1, Long.MAX_VALUE),
                fields.integer("seed", Long.MIN_VALUE, Long.MAX_VALUE))
            .orDefault(defaultTime);
    Duration ceiling = Duration.ofMillis(ceilingMillis);
    return limits.time().compareTo(ceiling) > 0 ? limits.withTime(ceiling) : limits;
  }
}
