package dev.hexbridge.service.http;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.vertx.ext.web.RoutingContext;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Counts and times requests. No label holds a client's text, so the series are bounded. */
final class RequestMetrics {
  private static final Set<String> NAMED_PATHS =
      Set.of(
          "/",
          "/evaluate",
          "/move",
          "/solve",
          "/puzzle",
          "/analyze",
          "/review",
          "/convert",
          "/games",
          "/tree");

  /** The status that nginx made customary for a client that left before its answer. */
  private static final int CLIENT_LEFT = 499;

  private record Series(String uri, int status) {}

  private final MeterRegistry registry;
  private final Map<Series, Timer> timers = new ConcurrentHashMap<>();

  RequestMetrics(MeterRegistry registry) {
    this.registry = registry;
    // Prometheus sees no increase in a series that starts with its first error.
    List.of(400, 500, 503).forEach(this::errors);
  }

  void observe(RoutingContext http) {
    long startNanos = System.nanoTime();
    String path = http.request().path();
    if (path == null || path.startsWith("/q/")) {
      return;
    }
    String uri = NAMED_PATHS.contains(path) ? path : "other";
    http.addEndHandler(sent -> {
      int status = sent.succeeded() ? http.response().getStatusCode() : CLIENT_LEFT;
      timers
          .computeIfAbsent(new Series(uri, status), this::timer)
          .record(System.nanoTime() - startNanos, NANOSECONDS);
      if (status >= 400 && status != CLIENT_LEFT) {
        errors(status).increment();
      }
    });
  }

  private Timer timer(Series series) {
    return Histograms.timer("http.server.requests", "Requests, from their headers to their answer")
        .tags("uri", series.uri(), "status", String.valueOf(series.status()))
        .register(registry);
  }

  private Counter errors(int status) {
    return registry.counter("hexbridge.errors", "status", String.valueOf(status));
  }
}
