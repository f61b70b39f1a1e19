package dev.hexbridge.load;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.function.Supplier;

/** How late one client's moves are. */
final class LatencyScenario {
  private static final int TIME_MILLIS = 50;
  private static final int GRACE_MILLIS = 30;

  private LatencyScenario() {}

  static void run(Duration each) throws Exception {
    try (ServerProcess server = ServerProcess.hexbridge()) {
      server.client().warmUp();
      for (String level : List.of("expert", "master")) {
        for (int side : List.of(7, 11, 14, 19, 32)) {
          SamplePositions openings = SamplePositions.opening(side);
          AnswerStats stats =
              ask(
                  server,
                  () -> openings.any().put("difficulty", level).put("timeMs", TIME_MILLIS),
                  each);
          report(level + " for " + TIME_MILLIS + " ms", side, stats, TIME_MILLIS + GRACE_MILLIS);
        }
      }
      hard(server, 11, 10, each);
      hard(server, 19, 150, each);
    }
  }

  /** Its time is that of the compiled code, so unlike a deadline it is measured warm. */
  private static void hard(ServerProcess server, int side, int limit, Duration length)
      throws ExecutionException, InterruptedException {
    SamplePositions positions = SamplePositions.midGame(side);
    Supplier<ObjectNode> request = () -> positions.any().put("difficulty", "hard");
    ask(server, request, length.multipliedBy(2));
    report("hard", side, ask(server, request, length), limit);
  }

  private static AnswerStats ask(
      ServerProcess server, Supplier<ObjectNode> request, Duration length)
      throws ExecutionException, InterruptedException {
    AnswerStats stats = new AnswerStats();
    new VirtualUsers(length)
        .add(1, () -> stats.add(server.client().post("/move", request.get())))
        .await();
    return stats;
  }

  private static void report(String name, int side, AnswerStats stats, int limit) {
    Load.target(
        stats.hasOnly(200) && stats.millis(200, 0.99) <= limit,
        "%s, %dx%<d: median %.1f, p99 %.1f, most %.1f ms (target %d); %s",
        name,
        side,
        stats.millis(200, 0.5),
        stats.millis(200, 0.99),
        stats.millis(200, 1),
        limit,
        stats.statuses());
  }
}
