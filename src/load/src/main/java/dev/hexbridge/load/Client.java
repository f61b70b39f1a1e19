package dev.hexbridge.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.Proxy;
import java.net.Socket;
import java.net.URI;
import java.util.stream.DoubleStream;

/** Calls one port on loopback, and never sends a request twice. Thread-safe. */
final class Client {
  /** Stands for the status of a request whose connection failed. */
  static final int NO_ANSWER = 0;

  private static final ObjectMapper JSON = new ObjectMapper();

  static {
    System.setProperty("sun.net.http.retryPost", "false");
    System.setProperty("http.maxConnections", "64");
  }

  record Answer(int status, String body, double millis) {
    JsonNode json() throws IOException {
      return JSON.readTree(body);
    }
  }

  private final int port;

  Client(int port) {
    this.port = port;
  }

  String url(String path) {
    return "http://127.0.0.1:" + port + path;
  }

  /** Loads this client's own classes, which would otherwise count against the service. */
  void warmUp() {
    post("/evaluate", JSON.createObjectNode().put("size", 1));
  }

  Answer get(String path) {
    return call("GET", path, "");
  }

  Answer post(String path, Object body) {
    return call("POST", path, body.toString());
  }

  /** Sends a share of a request's bytes, waits, and hangs up. */
  void abandon(String path, Object body, double share, int millis)
      throws IOException, InterruptedException {
    String json = body.toString();
    byte[] request =
        ("POST %s HTTP/1.1\r\nHost: here\r\nAccept: text/event-stream, */*\r\n".formatted(path)
                + "Content-Type: application/json\r\nContent-Length: %d\r\n\r\n%s"
                    .formatted(json.length(), json))
            .getBytes(UTF_8);
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
      socket.getOutputStream().write(request, 0, (int) (share * request.length));
      Thread.sleep(millis);
    }
  }

  /** Returns the sum of the series whose name and labels start with a prefix. */
  double metric(String prefix) {
    return series(prefix).sum();
  }

  /** Returns the garbage collector's longest pause in the last two minutes or so. */
  double longestPauseMillis() {
    return 1000 * series("jvm_gc_pause_seconds_max").max().orElse(0);
  }

  private DoubleStream series(String prefix) {
    return get("/q/metrics")
        .body()
        .lines()
        .filter(line -> line.startsWith(prefix))
        .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' '))));
  }

  private Answer call(String method, String path, String body) {
    long start = System.nanoTime();
    try {
      HttpURLConnection http =
          (HttpURLConnection) URI.create(url(path)).toURL().openConnection(Proxy.NO_PROXY);
      http.setRequestMethod(method);
      http.setRequestProperty("Accept", "*/*");
      http.setReadTimeout(60_000);
      if (!body.isEmpty()) {
        http.setRequestProperty("Content-Type", "application/json");
        http.setDoOutput(true);
        try (OutputStream out = http.getOutputStream()) {
          out.write(body.getBytes(UTF_8));
        }
      }
      int status = http.getResponseCode();
      try (InputStream in = status < 400 ? http.getInputStream() : http.getErrorStream()) {
        String text = in == null ? "" : new String(in.readAllBytes(), UTF_8);
        return new Answer(status, text, millisSince(start));
      }
    } catch (IOException failure) {
      return new Answer(NO_ANSWER, failure.toString(), millisSince(start));
    }
  }

  static double millisSince(long nanos) {
    return (System.nanoTime() - nanos) / 1e6;
  }
}
