package dev.hexbridge.service.api;

import dev.hexbridge.service.Settings;
import dev.hexbridge.service.admission.Admission;
import dev.hexbridge.service.admission.Demand;
import dev.hexbridge.service.admission.Lane;
import dev.hexbridge.service.http.Visit;
import dev.hexbridge.service.request.Fields;
import dev.hexbridge.service.request.SubjectReader;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;

/** Reads a request and hands it to its endpoint. */
@Singleton
final class Calls {
  /** A body of this size is read in less than a millisecond; larger ones leave the I/O thread. */
  private static final int INLINE_BYTES = 4 << 10;

  private final Admission admission;
  private final Duration maxTime;

  Calls(Admission admission, Settings settings) {
    this.admission = admission;
    maxTime = Duration.ofMillis(settings.maxTimeMs());
  }

  static Response json(Object answer) {
    return Response.ok(answer, MediaType.APPLICATION_JSON_TYPE).build();
  }

  static CompletionStage<Response> atOnce(Object answer) {
    return CompletableFuture.completedFuture(json(answer));
  }

  CompletionStage<Response> answer(
      RoutingContext http, List<String> known, Function<Call, CompletionStage<Response>> endpoint) {
    Visit visit = Visit.of(http);
    byte[] body = visit.jsonBody();
    if (body.length <= INLINE_BYTES) {
      return endpoint.apply(read(visit, body, known));
    }
    Demand demand =
        new Demand(Lane.QUICK, visit.arrivalNanos(), maxTime, false, visit::isAbandoned);
    return admission
        .submit(demand, turn -> endpoint.apply(read(visit, body, known)))
        .thenCompose(Function.identity());
  }

  private static Call read(Visit visit, byte[] body, List<String> known) {
    Fields fields = Fields.parse(body, known);
    return new Call(visit, fields, SubjectReader.read(fields));
  }
}
