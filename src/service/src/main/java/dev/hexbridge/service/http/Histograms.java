package dev.hexbridge.service.http;

import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import java.util.stream.LongStream;

/** The buckets that all of the service's timers share. */
public final class Histograms {
  /** Closer together round one second, where the default searches end. */
  private static final Duration[] BUCKETS =
      LongStream.of(1, 5, 10, 25, 50, 100, 250, 500, 1000, 1100, 1300, 2500, 5000, 11_000, 31_000)
          .mapToObj(Duration::ofMillis)
          .toArray(Duration[]::new);

  private Histograms() {}

  /** Starts to build a timer with a histogram. */
  public static Timer.Builder timer(String name, String description) {
    return Timer.builder(name).description(description).serviceLevelObjectives(BUCKETS);
  }
}
