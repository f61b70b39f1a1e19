package dev.hexbridge.service.api;

import static java.util.Objects.requireNonNull;

import dev.hexbridge.core.engine.Level;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.service.Settings;
import dev.hexbridge.service.admission.Admission;
import dev.hexbridge.service.admission.Demand;
import dev.hexbridge.service.admission.Lane;
import dev.hexbridge.service.admission.Turn;
import dev.hexbridge.service.http.EventStream;
import dev.hexbridge.service.http.Visit;
import dev.hexbridge.service.request.LimitsReader;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionStage;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;

/** Runs an endpoint's search under admission, and answers with JSON or with a stream of events. */
@Startup
@Singleton
final class Searches {
  private final Admission admission;
  private final int maxTimeMillis;
  private final int clientTimeoutMillis;
  private final Map<String, SearchMeters> meters = new HashMap<>();

  Searches(Admission admission, Settings settings, MeterRegistry registry) {
    for (Level level : Level.values()) {
      meters.put(level.toString(), new SearchMeters(registry, "move", level.toString()));
    }
    for (String study : List.of("solve", "analyze", "review")) {
      meters.put(study, new SearchMeters(registry, study, "none"));
    }
    this.admission = admission;
    maxTimeMillis = settings.maxTimeMs();
    clientTimeoutMillis = settings.clientTimeoutMs();
  }

  /** Returns the metrics of a level or of a study, by its name. */
  SearchMeters meters(String kind) {
    return requireNonNull(meters.get(kind));
  }

  Limits limits(Call call, Duration defaultTime) {
    return LimitsReader.read(call.fields(), defaultTime, maxTimeMillis);
  }

  /** Answers with a search's outcome. {@code fixedDepth} says that it ends before its time. */
  CompletionStage<Response> run(
      Call call, Lane lane, Limits limits, boolean fixedDepth, Function<Turn, Object> search) {
    return admission.submit(demand(call, lane, limits, fixedDepth), search).thenApply(Calls::json);
  }

  /** Runs a study, and sends its updates on if the client has asked for a stream. */
  CompletionStage<Response> stream(
      Call call, Limits limits, BiFunction<Turn, Consumer<Object>, Object> study) {
    if (!EventStream.isWantedBy(call.visit())) {
      return run(call, Lane.STUDY, limits, false, turn -> study.apply(turn, unwanted -> {}));
    }
    EventStream events = new EventStream(call.visit(), clientTimeoutMillis);
    return admission
        .submit(demand(call, Lane.STUDY, limits, false), turn -> study.apply(turn, events::update))
        .handle(
            (result, failure) -> {
              if (failure == null) {
                events.finish(result);
              } else {
                events.fail(failure);
              }
              // The answer is out, so Quarkus finds nothing left to write.
              return Response.ok().build();
            });
  }

  private static Demand demand(Call call, Lane lane, Limits limits, boolean fixedDepth) {
    Visit visit = call.visit();
    boolean usesAllTime = !fixedDepth && !call.fields().has("maxNodes");
    return new Demand(lane, visit.arrivalNanos(), limits.time(), usesAllTime, visit::isAbandoned);
  }
}
