package dev.hexbridge.service.http;

import io.vertx.core.http.HttpHeaders;
import io.vertx.ext.web.RoutingContext;
import java.util.regex.Pattern;

/** A POST whose body has arrived whole. Any thread may read it. */
public final class BufferedRequest {
  private static final String KEY = BufferedRequest.class.getName();
  private static final String JSON = "application/json";
  private static final Pattern JSON_TYPES =
      Pattern.compile("application/([\\w.-]+\\+)?json\\s*(;.*)?", Pattern.CASE_INSENSITIVE);

  private final long arrivalNanos = System.nanoTime();
  private final RoutingContext http;
  private final byte[] body;
  private volatile boolean abandoned;

  private BufferedRequest(RoutingContext http, byte[] body) {
    this.http = http;
    this.body = body;
  }

  static void begin(RoutingContext http, byte[] body) {
    BufferedRequest request = new BufferedRequest(http, body);
    http.put(KEY, request);
    http.addEndHandler(sent -> request.abandoned |= sent.failed());
  }

  /** Returns the request that has reached an endpoint. */
  public static BufferedRequest of(RoutingContext http) {
    return http.get(KEY);
  }

  /** Returns the body, or refuses one that is not sent as JSON. */
  public byte[] jsonBody() {
    String type = http.request().getHeader(HttpHeaders.CONTENT_TYPE);
    if (!JSON.equals(type) && (type == null || !JSON_TYPES.matcher(type).matches())) {
      throw new ProblemException(
          Problem.of(
              415, "Send the body as JSON, with the header Content-Type: application/json."));
    }
    return body;
  }

  /** Returns the moment from which {@code timeMs} counts, by {@link System#nanoTime}. */
  public long arrivalNanos() {
    return arrivalNanos;
  }

  /** Tells whether the client has left, so that nobody would read the answer. */
  public boolean isAbandoned() {
    return abandoned;
  }

  void abandon() {
    abandoned = true;
  }

  RoutingContext http() {
    return http;
  }
}
