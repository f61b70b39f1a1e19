package dev.hexbridge.service.http;

import dev.hexbridge.service.Settings;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.vertx.http.HttpServerOptionsCustomizer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** The first route of every request. */
@Singleton
final class RequestPipeline implements HttpServerOptionsCustomizer {
  /** Before Quarkus's own routes, whose errors are not problem documents. */
  static final int ORDER = -1000;

  private static final String PAGE_POLICY =
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:;"
          + " connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none';"
          + " require-trusted-types-for 'script'; trusted-types lit-html";

  /** Swagger UI starts from an inline script, and styles its elements inline. */
  private static final String SWAGGER_POLICY =
      "default-src 'self' 'unsafe-inline'; img-src 'self' data:; frame-ancestors 'none'";

  private final Settings settings;
  private final RequestMetrics metrics;
  private final Cors cors;
  private final BodyReader bodies;

  RequestPipeline(Settings settings, MeterRegistry registry) {
    this.settings = settings;
    metrics = new RequestMetrics(registry);
    cors = new Cors(settings.corsOrigins().orElse(Set.of()));
    bodies = new BodyReader(settings.clientTimeoutMs());
  }

  /** Closes connections that send no request or read no answer. A search is silent too. */
  @Override
  public void customizeHttpServer(HttpServerOptions options) {
    options
        .setIdleTimeout(Math.addExact(settings.maxTimeMs(), settings.clientTimeoutMs()))
        .setIdleTimeoutUnit(TimeUnit.MILLISECONDS);
  }

  void install(@Observes Router router) {
    router.route().order(ORDER).handler(this::admit).failureHandler(RequestPipeline::fail);
    router.errorHandler(400, RequestPipeline::fail);
  }

  private void admit(RoutingContext http) {
    HttpServerRequest request = http.request();
    if (http.response().writeQueueFull()) {
      // The client sends requests and leaves their answers unread, which would pile up here.
      http.response().drainHandler(read -> resume(http));
      return;
    }
    metrics.observe(http);
    if (cors.grant(request, http.response())) {
      return;
    }
    if (HttpMethod.POST.equals(request.method())) {
      bodies.read(http);
    } else {
      protectPage(http.response(), String.valueOf(request.path()));
      http.next();
    }
  }

  private void resume(RoutingContext http) {
    http.response().drainHandler(null);
    admit(http);
  }

  private static void protectPage(HttpServerResponse response, String path) {
    boolean swagger = path.startsWith("/q/swagger-ui") && !path.contains("..");
    response
        .putHeader("Content-Security-Policy", swagger ? SWAGGER_POLICY : PAGE_POLICY)
        .putHeader("X-Content-Type-Options", "nosniff")
        .putHeader("Referrer-Policy", "no-referrer")
        // The page's files keep their names from one release to the next.
        .putHeader(HttpHeaders.CACHE_CONTROL, "no-cache");
  }

  private static void fail(RoutingContext http) {
    int status = http.statusCode();
    Throwable failure = http.failure();
    Problem problem =
        status == 500 && failure != null
            ? Problem.of(failure)
            : Problem.ofRouting(Math.max(400, status));
    problem.send(http.response());
  }
}
