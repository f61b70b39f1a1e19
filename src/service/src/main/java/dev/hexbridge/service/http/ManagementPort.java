package dev.hexbridge.service.http;

import dev.hexbridge.service.Settings;
import io.quarkus.logging.Log;
import io.vertx.core.Vertx;
import io.vertx.ext.web.Router;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/**
 * Moves {@code /q/} to a port of its own when one is set. Quarkus's management interface is chosen
 * when the jar is built, and the same jar has to serve a laptop and a cluster.
 */
@Singleton
final class ManagementPort {
  private final Settings settings;
  private final Vertx vertx;
  private final String host;

  ManagementPort(
      Settings settings, Vertx vertx, @ConfigProperty(name = "quarkus.http.host") String host) {
    this.settings = settings;
    this.vertx = vertx;
    this.host = host;
  }

  void install(@Observes Router router) {
    settings.managementPort().ifPresent(port -> open(router, port));
  }

  private void open(Router router, int port) {
    router
        .route()
        .order(FrontDoor.ORDER + 1)
        .handler(
            http -> {
              boolean onManagementPort = http.request().localAddress().port() == port;
              if (onManagementPort == http.normalizedPath().startsWith("/q/")) {
                http.next();
              } else {
                Problem.of(404, "Nothing is at this path on this port.").send(http.response());
              }
            });
    vertx
        .createHttpServer()
        .requestHandler(router)
        .listen(port, host)
        .toCompletionStage()
        .toCompletableFuture()
        .join();
    Log.infof("Health, metrics and the API's definition are on port %d.", port);
  }
}
