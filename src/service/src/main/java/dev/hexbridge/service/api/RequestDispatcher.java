package dev.hexbridge.service.api;

import dev.hexbridge.answers.Subject;
import dev.hexbridge.service.Settings;
import dev.hexbridge.service.admission.AdmissionControl;
import dev.hexbridge.service.admission.JobKind;
import dev.hexbridge.service.admission.JobSpec;
import dev.hexbridge.service.admission.Timing;
import dev.hexbridge.service.admission.Timing.Pace;
import dev.hexbridge.service.http.BufferedRequest;
import dev.hexbridge.service.request.Fields;
import dev.hexbridge.service.request.SentRecord;
import dev.hexbridge.service.request.SubjectReader;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.vertx.core.json.Json;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads a request and hands it to its endpoint. */
@Singleton
final class RequestDispatcher {
  /** A body of this size is read in less than a millisecond; larger ones leave the I/O thread. */
  private static final int INLINE_BYTES = 4 << 10;

  /** Up to this size, a body takes about as long as one turn of a search at the worst. */
  private static final int USUAL_BYTES = 64 << 10;

  private final AdmissionControl admission;
  private final Timing parsing;
  private final Timer parseTime;

  RequestDispatcher(AdmissionControl admission, Settings settings, MeterRegistry registry) {
    this.admission = admission;
    parsing = new Timing(Pace.FIXED_WORK, Duration.ofMillis(settings.maxTimeMs()));
    parseTime =
        Timer.builder("hexbridge.body.time")
            .description("Time on a core for bodies over 4 KiB")
            .register(registry);
  }

  /** Encodes on the caller's thread: a long answer is part of its job, and not of the I/O. */
  static Response json(Object answer) {
    return Response.ok(Json.encodeToBuffer(answer), MediaType.APPLICATION_JSON_TYPE).build();
  }

  static CompletionStage<Response> atOnce(Object answer) {
    return CompletableFuture.completedFuture(json(answer));
  }

  CompletionStage<Response> answer(
      RoutingContext http,
      List<String> known,
      Function<ParsedRequest, CompletionStage<Response>> endpoint) {
    return answerWithRecord(http, known, (call, record) -> endpoint.apply(call));
  }

  /** Also hands over the whole record, if there is one, to an endpoint that answers at once. */
  CompletionStage<Response> answerWithRecord(
      RoutingContext http,
      List<String> known,
      BiFunction<ParsedRequest, @Nullable SentRecord, CompletionStage<Response>> endpoint) {
    return answerFields(
        http,
        known,
        (request, fields) -> {
          SentRecord sent = SubjectReader.record(fields);
          Subject subject = SubjectReader.read(fields, sent);
          return endpoint.apply(new ParsedRequest(request, fields, subject), sent);
        });
  }

  /** Serves an endpoint whose request need not hold a position. */
  CompletionStage<Response> answerFields(
      RoutingContext http,
      List<String> known,
      BiFunction<BufferedRequest, Fields, CompletionStage<Response>> endpoint) {
    BufferedRequest request = BufferedRequest.of(http);
    byte[] body = request.jsonBody();
    Supplier<CompletionStage<Response>> start =
        () -> endpoint.apply(request, Fields.parse(body, known));
    if (body.length <= INLINE_BYTES) {
      return start.get();
    }
    JobKind kind = body.length > USUAL_BYTES ? JobKind.LARGE_BODY : JobKind.BODY;
    JobSpec spec = new JobSpec(kind, request.arrivalNanos(), parsing, request::isAbandoned);
    return admission
        .submit(spec, lease -> parseTime.record(start))
        .thenCompose(Function.identity());
  }
}
