package dev.hexbridge.service.page;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLConnection;

/** Serves the page's files under {@code /hex/} and nothing else, as any static host would. */
final class StaticHost implements AutoCloseable {
  private static final String FOLDER = "/hex/";

  private final HttpServer server;

  StaticHost() {
    try {
      server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    server.createContext(FOLDER, StaticHost::serve);
    server.start();
  }

  String origin() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  String pageUrl() {
    return origin() + FOLDER + "index.html";
  }

  private static void serve(HttpExchange exchange) throws IOException {
    String name = exchange.getRequestURI().getPath().substring(FOLDER.length());
    try (exchange;
        InputStream file = StaticHost.class.getResourceAsStream("/META-INF/resources/" + name)) {
      if (file == null) {
        exchange.sendResponseHeaders(404, -1);
        return;
      }
      exchange
          .getResponseHeaders()
          .set("Content-Type", URLConnection.guessContentTypeFromName(name));
      exchange.sendResponseHeaders(200, 0);
      file.transferTo(exchange.getResponseBody());
    }
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
