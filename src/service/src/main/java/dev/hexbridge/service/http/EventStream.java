package dev.hexbridge.service.http;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.vertx.core.Future;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.json.Json;
import org.jspecify.annotations.Nullable;

/**
 * Server-sent events, written by the searching thread. The headers go out with the first event, so
 * that a refusal is still a plain status.
 */
public final class EventStream {
  private static final String TYPE = "text/event-stream";

  private final BufferedRequest request;
  private final HttpServerResponse response;
  private final long timeoutNanos;
  private @Nullable Future<Void> lastWrite;
  private long lastWriteNanos;

  /** Takes the request to answer, and how long its client may leave an event unread. */
  public EventStream(BufferedRequest request, int timeoutMillis) {
    this.request = request;
    response = request.http().response();
    timeoutNanos = MILLISECONDS.toNanos(timeoutMillis);
  }

  /** Tells whether a client asks for events. */
  public static boolean isWantedBy(BufferedRequest request) {
    return request.http().parsedHeaders().accept().stream()
        .anyMatch(type -> TYPE.equalsIgnoreCase(type.value()) && type.weight() > 0);
  }

  /** Sends an {@code update}. Each replaces the last, so a slow reader just misses some. */
  public void update(Object state) {
    if (lastWrite == null || lastWrite.isComplete()) {
      lastWriteNanos = System.nanoTime();
      lastWrite = started().write(event("update", state));
    } else if (System.nanoTime() - lastWriteNanos > timeoutNanos) {
      request.abandon();
      request.http().request().connection().close();
    }
  }

  /** Ends the stream with its {@code result}. */
  public void finish(Object result) {
    if (!request.isAbandoned()) {
      started().end(event("result", result));
    }
  }

  /** Ends the stream with an {@code error}, if it is too late for a status. */
  public void fail(Throwable failure) {
    Problem problem = Problem.of(failure);
    if (response.headWritten()) {
      response.end(event("error", problem));
    } else {
      problem.send(response);
    }
  }

  private HttpServerResponse started() {
    if (!response.headWritten()) {
      response
          .setChunked(true)
          .putHeader(HttpHeaders.CONTENT_TYPE, TYPE)
          .putHeader(HttpHeaders.CACHE_CONTROL, "no-cache")
          // Without this, nginx holds the events back until its buffer is full.
          .putHeader("X-Accel-Buffering", "no");
    }
    return response;
  }

  private static String event(String name, Object data) {
    return "event: " + name + "\ndata: " + Json.encode(data) + "\n\n";
  }
}
