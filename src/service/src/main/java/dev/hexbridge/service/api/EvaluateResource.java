package dev.hexbridge.service.api;

import dev.hexbridge.answers.Situation;
import dev.hexbridge.service.request.SubjectReader;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.concurrent.CompletionStage;

/** Describes a position, without a search. */
@Path("/evaluate")
public final class EvaluateResource {
  private static final List<String> FIELDS = SubjectReader.fieldsAnd();

  private final RequestDispatcher dispatcher;

  EvaluateResource(RequestDispatcher dispatcher) {
    this.dispatcher = dispatcher;
  }

  @POST
  public CompletionStage<Response> evaluate(@Context RoutingContext http) {
    return dispatcher.answer(
        http, FIELDS, call -> RequestDispatcher.atOnce(Situation.of(call.subject())));
  }
}
