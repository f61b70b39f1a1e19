package dev.hexbridge.service.http;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.search.EvaluatorUnavailableException;
import dev.hexbridge.service.admission.BusyException;
import dev.hexbridge.service.request.BadRequest;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.quarkus.logging.Log;
import io.vertx.core.Future;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.json.Json;
import jakarta.ws.rs.WebApplicationException;
import java.util.Locale;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;

/**
 * An error as RFC 9457 writes it, and the one place where failures become statuses.
 *
 * @param status the HTTP status
 * @param title the kind of fault
 * @param detail what is wrong and how to mend it
 * @param field the field at fault, or null if no single one is
 */
public record Problem(int status, String title, String detail, @Nullable String field) {
  private static final String TYPE_PREFIX = "urn:hexbridge:problem:";
  private static final String RETRY_AFTER_SECONDS = "1";

  /** Returns a problem that is titled by its status. */
  public static Problem of(int status, String detail) {
    return new Problem(status, HttpResponseStatus.valueOf(status).reasonPhrase(), detail, null);
  }

  /** Returns the kind of fault as a URI. RFC 9457 keeps about:blank for a status's own title. */
  @JsonProperty
  public String type() {
    return title.equals(HttpResponseStatus.valueOf(status).reasonPhrase())
        ? "about:blank"
        : TYPE_PREFIX + title.toLowerCase(Locale.ROOT).replace(' ', '-');
  }

  /** Returns what a client is told of a failure. */
  static Problem of(Throwable failure) {
    if (failure instanceof CompletionException && failure.getCause() != null) {
      return of(failure.getCause());
    }
    String message = String.valueOf(failure.getMessage());
    if (failure instanceof BadRequest bad) {
      return new Problem(400, bad.title(), message, bad.field());
    }
    if (failure instanceof InvalidInputException) {
      return of(400, message);
    }
    if (failure instanceof BusyException) {
      return of(503, message);
    }
    if (failure instanceof EvaluatorUnavailableException) {
      return new Problem(501, "No network", message, null);
    }
    if (failure instanceof ProblemException known) {
      return known.problem();
    }
    if (failure instanceof WebApplicationException routing) {
      return ofRouting(routing.getResponse().getStatus());
    }
    Log.error("A request failed.", failure);
    return ofRouting(500);
  }

  /** Returns the problem for a status that the framework chose. */
  static Problem ofRouting(int status) {
    return of(
        status,
        switch (status) {
          case 404 -> "Nothing is at this path. /q/swagger-ui lists the endpoints.";
          case 405 -> "This endpoint takes only POST, with a JSON body.";
          case 500 -> "The service failed through a fault of its own, which is in its log.";
          default -> "The request's path or headers cannot be read. Check them against the API.";
        });
  }

  /** Answers with this problem, unless the client has left or has its answer. */
  Future<Void> send(HttpServerResponse response) {
    if (response.closed() || response.headWritten()) {
      return Future.succeededFuture();
    }
    if (status == 503) {
      response.putHeader(HttpHeaders.RETRY_AFTER, RETRY_AFTER_SECONDS);
    } else if (status == 405) {
      response.putHeader(HttpHeaders.ALLOW, "POST");
    }
    return response
        .setStatusCode(status)
        .putHeader(HttpHeaders.CONTENT_TYPE, "application/problem+json")
        .end(Json.encodeToBuffer(this));
  }
}
