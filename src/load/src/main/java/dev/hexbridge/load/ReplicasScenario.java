package dev.hexbridge.load;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hexbridge.load.Client.Answer;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;

/** Games through nginx to two one-core replicas, of which one is stopped and started again. */
final class ReplicasScenario {
  private static final int PLAYERS = 6;
  private static final int NODES = 300;

  private final SamplePositions openings = SamplePositions.opening(11);
  private final AtomicLong nodes = new AtomicLong();
  private final AtomicLong finished = new AtomicLong();
  private final AnswerStats moves = new AnswerStats();

  private ReplicasScenario() {}

  static void run(Duration each) throws Exception {
    new ReplicasScenario().measure(each);
  }

  private void measure(Duration each) throws Exception {
    String configuration = Path.of("src/load/nginx.conf").toAbsolutePath().toString();
    String prefix = ServerProcess.SCRATCH.toString();
    try (ServerProcess first = ServerProcess.replica(ServerProcess.PORT + 1, 0);
        ServerProcess nginx =
            ServerProcess.of("nginx", "-p", prefix, "-e", "stderr", "-c", configuration)) {
      VirtualUsers players;
      double two;
      try (ServerProcess second = ServerProcess.replica(ServerProcess.PORT + 2, 1)) {
        players =
            new VirtualUsers(each.multipliedBy(9).dividedBy(2))
                .add(PLAYERS, () -> playGame(nginx.client()));
        // On one core the compiler takes long, and its time would count against two replicas.
        Thread.sleep(2 * each.toMillis());
        two = movesPerSecond(each, first, second);
      }
      double one = movesPerSecond(each, first);
      try (ServerProcess restarted = ServerProcess.replica(ServerProcess.PORT + 2, 1)) {
        players.await();
        double served = movesServed(restarted);
        Load.target(
            moves.hasOnly(200) && served > 0,
            "%d games finished; moves by status %s, %.0f of them by the restarted replica",
            finished.get(),
            moves.statuses(),
            served);
      }
      Load.target(
          two >= 1.8 * one, "two replicas make %.2f times the moves (target 1.8)", two / one);
    }
  }

  private double movesPerSecond(Duration length, ServerProcess... replicas)
      throws InterruptedException {
    double movesBefore = movesServed(replicas);
    long nodesBefore = nodes.get();
    long start = System.nanoTime();
    Thread.sleep(length.toMillis());
    double served = movesServed(replicas) - movesBefore;
    double seconds = Client.millisSince(start) / 1000;
    Load.print(
        "%d up: %.1f moves and %.0f nodes a second",
        replicas.length, served / seconds, (nodes.get() - nodesBefore) / seconds);
    return served / seconds;
  }

  private static double movesServed(ServerProcess... replicas) {
    double served = 0;
    for (ServerProcess replica : replicas) {
      served += replica.client().metric("hexbridge_search_time_seconds_count");
    }
    return served;
  }

  /** A player never asks twice, so any failure loses the game. */
  private void playGame(Client client) throws IOException {
    ObjectNode request = openings.any().put("difficulty", "master").put("maxNodes", NODES);
    while (true) {
      Answer answer = moves.add(client.post("/move", request));
      if (answer.status() != 200) {
        return;
      }
      JsonNode json = answer.json();
      nodes.addAndGet(json.at("/search/nodes").asLong());
      if (json.hasNonNull("winner")) {
        finished.incrementAndGet();
        return;
      }
      request.withArrayProperty("moves").add(json.get("move"));
    }
  }
}
