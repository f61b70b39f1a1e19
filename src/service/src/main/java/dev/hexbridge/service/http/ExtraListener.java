package dev.hexbridge.service.http;

import io.vertx.core.Vertx;
import io.vertx.core.http.HttpServer;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.ext.web.Router;

/** Serves the routes on a port beside the one that Quarkus opens. */
final class ExtraListener {
  private ExtraListener() {}

  static HttpServer open(Vertx vertx, Router router, HttpServerOptions options) {
    return vertx
        .createHttpServer(options)
        .requestHandler(router)
        .listen()
        .toCompletionStage()
        .toCompletableFuture()
        .join();
  }
}
