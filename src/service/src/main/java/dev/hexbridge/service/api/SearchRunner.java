package dev.hexbridge.service.api;

import static java.util.Objects.requireNonNull;

import dev.hexbridge.answers.Situation;
import dev.hexbridge.core.engine.Difficulty;
import dev.hexbridge.core.engine.Level;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.service.Settings;
import dev.hexbridge.service.admission.AdmissionControl;
import dev.hexbridge.service.admission.CpuLease;
import dev.hexbridge.service.admission.JobKind;
import dev.hexbridge.service.admission.JobSpec;
import dev.hexbridge.service.admission.Timing;
import dev.hexbridge.service.admission.Timing.Pace;
import dev.hexbridge.service.http.BufferedRequest;
import dev.hexbridge.service.http.EventStream;
import dev.hexbridge.service.request.LimitsReader;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;

/** Runs an endpoint's search under admission, and answers with JSON or with a stream of events. */
@Startup
@Singleton
final class SearchRunner {
  /** Writes a search's result, whether so far or final, as its endpoint answers. */
  interface AnswerWriter<R> {
    Object write(R result, Situation situation, CpuLease lease);
  }

  private final AdmissionControl admission;
  private final int maxTimeMillis;
  private final int clientTimeoutMillis;
  private final Map<String, SearchMeters> meters = new ConcurrentHashMap<>();
  private final MeterRegistry registry;

  SearchRunner(AdmissionControl admission, Settings settings, MeterRegistry registry) {
    this.registry = registry;
    // The numbered levels appear at their first use, since each adds some 60 series.
    Arrays.stream(Level.values()).forEach(this::meters);
    for (String endpoint : List.of("solve", "puzzle", "analyze", "review")) {
      meters.put(endpoint, new SearchMeters(registry, endpoint, "none"));
    }
    this.admission = admission;
    maxTimeMillis = settings.maxTimeMs();
    clientTimeoutMillis = settings.clientTimeoutMs();
  }

  SearchMeters meters(Difficulty level) {
    return meters.computeIfAbsent(
        level.toString(), label -> new SearchMeters(registry, "move", label));
  }

  SearchMeters meters(String endpoint) {
    return requireNonNull(meters.get(endpoint));
  }

  Limits limits(ParsedRequest call, Duration defaultTime) {
    return LimitsReader.read(call.fields(), defaultTime, maxTimeMillis);
  }

  /** Returns the timing of a solve, analysis or review, which ends later if it names no time. */
  Timing analysisTiming(ParsedRequest call, Limits limits, Pace withoutTime) {
    return call.fields().has("timeMs")
        ? new Timing(namedPace(call), limits.time())
        : new Timing(withoutTime, Duration.ofMillis(maxTimeMillis), limits.time());
  }

  /** Returns the timing of a move that would use all the time that it is given. */
  static Timing thinkerTiming(ParsedRequest call, Limits limits) {
    boolean limited = call.fields().has("timeMs") || call.fields().has("maxNodes");
    return new Timing(limited ? namedPace(call) : Pace.ELASTIC, limits.time());
  }

  /** Answers with a search's outcome. */
  CompletionStage<Response> run(
      ParsedRequest call, JobKind kind, Timing timing, Function<CpuLease, Object> search) {
    return admission
        .submit(spec(call.request(), kind, timing), search)
        .thenApply(RequestDispatcher::json);
  }

  /** Answers with the outcome of a fixed amount of work, which only the ceiling on time cuts. */
  CompletionStage<Response> runToItsEnd(BufferedRequest request, Function<CpuLease, Object> work) {
    Timing timing = new Timing(Pace.PATIENT, Duration.ofMillis(maxTimeMillis));
    return admission
        .submit(spec(request, JobKind.ANALYSIS, timing), work)
        .thenApply(RequestDispatcher::json);
  }

  /** Runs an analysis or review, and sends its progress on if the client has asked for a stream. */
  <R> CompletionStage<Response> stream(
      ParsedRequest call,
      Limits limits,
      Timing timing,
      BiFunction<Limits, Consumer<R>, R> search,
      BiConsumer<CpuLease, R> count,
      AnswerWriter<R> answer) {
    EventStream events = new EventStream(call.request(), clientTimeoutMillis);
    boolean streamed = EventStream.isWantedBy(call.request());
    Function<CpuLease, Object> job =
        lease -> {
          Situation situation = Situation.of(call.subject());
          Consumer<R> progress =
              streamed
                  ? soFar -> events.update(answer.write(soFar, situation, lease))
                  : soFar -> {};
          R result = search.apply(lease.bound(limits), progress);
          count.accept(lease, result);
          return answer.write(result, situation, lease);
        };
    if (!streamed) {
      return run(call, JobKind.ANALYSIS, timing, job);
    }
    return admission
        .submit(spec(call.request(), JobKind.ANALYSIS, timing), job)
        .handle((result, failure) -> {
          if (failure == null) {
            events.finish(result);
          } else {
            events.fail(failure);
          }
          // The answer is out, so Quarkus finds nothing left to write.
          return Response.ok().build();
        });
  }

  private static Pace namedPace(ParsedRequest call) {
    return call.fields().has("maxNodes") ? Pace.FIXED_WORK : Pace.TIMED;
  }

  private static JobSpec spec(BufferedRequest request, JobKind kind, Timing timing) {
    return new JobSpec(kind, request.arrivalNanos(), timing, request::isAbandoned);
  }
}
