package dev.hexbridge.load;

import dev.hexbridge.load.Client.Answer;
import java.time.Duration;

/** From the launcher's start to readiness, and then the very first move. */
final class Start {
  private static final int TIME_MILLIS = 200;

  private Start() {}

  static void run(Duration length) throws Exception {
    Requests openings = Requests.opening(11);
    try (Server server = Server.hexbridge()) {
      server.client().warmUp();
    }
    new Crowd(length).add(1, () -> startOnce(openings)).await();
  }

  private static void startOnce(Requests openings) throws Exception {
    Object request = openings.any().put("difficulty", "master").put("timeMs", TIME_MILLIS);
    long start = System.nanoTime();
    try (Server server = Server.hexbridge()) {
      boolean ready = server.client().get("/q/health/ready").status() == 200;
      double readyMillis = Client.millisSince(start);
      Answer move = server.client().post("/move", request);
      Load.target(
          ready && readyMillis < 3000 && move.status() == 200 && move.millis() <= TIME_MILLIS + 30,
          "ready in %.0f ms (target 3000); a master move for timeMs %d in %.0f ms, with %d nodes",
          readyMillis,
          TIME_MILLIS,
          move.millis(),
          move.json().at("/search/nodes").asLong());
    }
  }
}
