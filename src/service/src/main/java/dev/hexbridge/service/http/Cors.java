package dev.hexbridge.service.http;

import static java.util.stream.Collectors.toUnmodifiableSet;

import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import java.util.Set;

/**
 * Opens the API to the pages of listed origins. Others get no grant, so their browsers never send
 * the JSON. Quarkus's filter refuses them instead, and with them the service's own page whenever a
 * proxy ends TLS or rewrites the host.
 */
final class Cors {
  private final Set<String> origins;

  Cors(Set<String> listed) {
    origins = listed.stream().map(Origins::normalise).collect(toUnmodifiableSet());
  }

  /** Adds the grant for a listed origin; returns whether that answered the request. */
  boolean grant(HttpServerRequest request, HttpServerResponse response) {
    if (origins.isEmpty()) {
      return false;
    }
    response.putHeader(HttpHeaders.VARY, "Origin");
    String origin = request.getHeader(HttpHeaders.ORIGIN);
    if (origin == null || !(origins.contains(origin) || origins.contains("*"))) {
      return false;
    }
    response
        .putHeader(HttpHeaders.ACCESS_CONTROL_ALLOW_ORIGIN, origins.contains("*") ? "*" : origin)
        .putHeader(HttpHeaders.ACCESS_CONTROL_EXPOSE_HEADERS, "Retry-After");
    if (!HttpMethod.OPTIONS.equals(request.method())) {
      return false;
    }
    response
        .putHeader(HttpHeaders.ACCESS_CONTROL_ALLOW_METHODS, "GET, POST")
        .putHeader(HttpHeaders.ACCESS_CONTROL_ALLOW_HEADERS, "Content-Type")
        .putHeader(HttpHeaders.ACCESS_CONTROL_MAX_AGE, "7200")
        .setStatusCode(204)
        .end();
    return true;
  }
}
