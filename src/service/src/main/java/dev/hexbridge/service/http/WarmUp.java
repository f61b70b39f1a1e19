package dev.hexbridge.service.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.quarkus.runtime.StartupEvent;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpServer;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.ext.web.Router;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;

/**
 * Sends the service one request of each kind before its port opens. Loading their classes takes
 * tenths of a second, by which the first clients' answers would be late.
 */
@Singleton
final class WarmUp {
  /** After the observers of default priority, which set the service up. */
  static final int PRIORITY = 10_000;

  private static final String LOOPBACK = "127.0.0.1";
  private static final String POSITION = "\"game\": \"(;GM[11]SZ[11];B[c3];W[f6])\"";

  void run(@Observes @Priority(PRIORITY) StartupEvent start, Vertx vertx, Router router)
      throws IOException {
    HttpServer server =
        ExtraListener.open(vertx, router, new HttpServerOptions().setHost(LOOPBACK).setPort(0));
    try {
      String url = "http://" + LOOPBACK + ":" + server.actualPort();
      post(url + "/evaluate", "\"then\": [\"a1\"]");
      post(url + "/games", "\"size\": 11");
      post(url + "/tree", "\"then\": [\"a1\"]");
      post(url + "/move", "\"difficulty\": \"normal\"");
      post(url + "/move", "\"difficulty\": \"hard\"");
      post(url + "/move", "\"difficulty\": \"expert\", \"maxNodes\": 5000");
      post(url + "/move", "\"difficulty\": \"master\", \"maxNodes\": 20");
      post(url + "/move", "\"difficulty\": 15");
      post(url + "/solve", "\"maxNodes\": 2");
      post(url + "/analyze", "\"maxNodes\": 2");
      post(url + "/review", "\"maxNodes\": 2");
    } finally {
      server.close();
    }
    // Otherwise the first collection would copy all that start-up built, in some search's time.
    System.gc();
  }

  private static void post(String url, String fields) throws IOException {
    HttpURLConnection http =
        (HttpURLConnection) URI.create(url).toURL().openConnection(Proxy.NO_PROXY);
    http.setRequestProperty("Content-Type", "application/json");
    http.setDoOutput(true);
    try (OutputStream body = http.getOutputStream()) {
      body.write(("{" + POSITION + ", " + fields + "}").getBytes(UTF_8));
    }
    http.getResponseCode();
    http.disconnect();
  }
}
