package dev.hexbridge.service.http;

import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.core.Response;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;

/** Sends the failures of Quarkus REST the same way as those of the router below it. */
public final class ProblemMapper {
  /** Answers with the failure's problem, which leaves Quarkus nothing to write. */
  @ServerExceptionMapper
  public Response answer(Throwable failure, RoutingContext http) {
    Problem problem = Problem.of(failure);
    problem.send(http.response());
    return Response.status(problem.status()).build();
  }
}
