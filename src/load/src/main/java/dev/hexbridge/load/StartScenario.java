package dev.hexbridge.load;

import dev.hexbridge.load.Client.Answer;
import java.time.Duration;

/** From the launcher's start to readiness, and then the very first move. */
final class StartScenario {
  private static final int TIME_MILLIS = 200;

  private StartScenario() {}

  static void run(Duration length) throws Exception {
    SamplePositions openings = SamplePositions.opening(11);
    try (ServerProcess server = ServerProcess.hexbridge()) {
      server.client().warmUp();
    }
    new VirtualUsers(length).add(1, () -> startOnce(openings)).await();
  }

  private static void startOnce(SamplePositions openings) throws Exception {
    Object request = openings.any().put("difficulty", "master").put("timeMs", TIME_MILLIS);
    long start = System.nanoTime();
    try (ServerProcess server = ServerProcess.hexbridge()) {
      boolean ready = server.client().get("/q/health/ready").status() == 200;
      double readyMillis = Client.millisSince(start);
      Answer move = server.client().post("/move", request);
      Load.target(
          ready && move.status() == 200 && move.millis() <= TIME_MILLIS + 30,
          "ready in %.0f ms; a master move for timeMs %d in %.0f ms, with %d nodes",
          readyMillis,
          TIME_MILLIS,
          move.millis(),
          move.json().at("/search/nodes").asLong());
    }
  }
}
