package dev.hexbridge.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;

/** A client that can stall or leave in the middle of a request. */
final class RawClient implements AutoCloseable {
  private final Socket socket;
  private final BufferedReader answer;

  RawClient(int port) throws IOException {
    socket = new Socket(InetAddress.getLoopbackAddress(), port);
    socket.setSoTimeout(20_000);
    answer = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
  }

  /** Posts JSON that is written with single quotes, and does not wait for the answer. */
  static RawClient posting(int port, String path, String accept, String json) throws IOException {
    RawClient client = new RawClient(port);
    client.send(head(path, accept, json.length()) + json.replace('\'', '"'));
    return client;
  }

  static String head(String path, String accept, int length) {
    return "POST %s HTTP/1.1\r\nHost: here\r\nConnection: close\r\nAccept: %s\r\n"
            .formatted(path, accept)
        + "Content-Type: application/json\r\nContent-Length: %d\r\n\r\n".formatted(length);
  }

  void send(String text) throws IOException {
    socket.getOutputStream().write(text.getBytes(UTF_8));
  }

  String readLine() throws IOException {
    return answer.readLine();
  }

  String readUntilClosed() {
    return String.join("\n", answer.lines().toList());
  }

  void leave() throws IOException {
    socket.close();
  }

  @Override
  public void close() throws IOException {
    leave();
  }
}
