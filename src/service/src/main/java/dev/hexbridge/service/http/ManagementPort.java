package dev.hexbridge.service.http;

import dev.hexbridge.service.Settings;
import io.quarkus.logging.Log;
import io.quarkus.runtime.StartupEvent;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/**
 * Moves {@code /q/} to a port of its own when one is set. Quarkus's management interface is chosen
 * when the jar is built, and the same jar has to serve a laptop and a cluster.
 *
 * <p>That port answers the API too, since Swagger UI sends its requests to its own address.
 */
@Singleton
final class ManagementPort {
  /** It opens after the warm-up, since it answers that the service is ready. */
  void open(
      @Observes @Priority(WarmUp.PRIORITY + 1) StartupEvent start,
      Settings settings,
      Vertx vertx,
      Router router,
      RequestPipeline pipeline,
      @ConfigProperty(name = "quarkus.http.host") String host) {
    if (settings.managementPort().isPresent()) {
      int port = settings.managementPort().get();
      router.route().order(RequestPipeline.ORDER + 1).handler(http -> guard(http, port));
      HttpServerOptions options =
          new HttpServerOptions().setHost(host).setPort(port).setHttp2ClearTextEnabled(false);
      pipeline.customizeHttpServer(options);
      ExtraListener.open(vertx, router, options);
      Log.infof("Health, metrics and the API's definition are on port %d.", port);
    }
  }

  private static void guard(RoutingContext http, int port) {
    boolean onManagementPort = http.request().localAddress().port() == port;
    if (onManagementPort || !http.normalizedPath().startsWith("/q/")) {
      http.next();
    } else {
      Problem.of(404, "Nothing is at this path on this port.").send(http.response());
    }
  }
}
