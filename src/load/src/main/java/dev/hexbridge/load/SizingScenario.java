package dev.hexbridge.load;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.function.UnaryOperator;

/** Answers a second to one client, for each kind of work of a fixed size. */
final class SizingScenario {
  private record Work(String name, String path, UnaryOperator<ObjectNode> fields) {}

  private static final List<Work> KINDS =
      List.of(
          new Work("/evaluate", "/evaluate", request -> request),
          new Work("/convert", "/convert", request -> request.put("to", "sgf")),
          move("normal", Integer.MAX_VALUE),
          move("hard", Integer.MAX_VALUE),
          move("expert", 100_000),
          move("master", 100));

  private SizingScenario() {}

  static void run(Duration each) throws Exception {
    List<SamplePositions> sizes =
        List.of(7, 11, 19, 32).stream().map(SamplePositions::midGame).toList();
    Load.print("%-22s %8s %8s %8s %8s", "answers a second", "7x7", "11x11", "19x19", "32x32");
    try (ServerProcess server = ServerProcess.hexbridge()) {
      for (Work work : KINDS) {
        for (SamplePositions requests : sizes) {
          rate(server, work, requests, each);
        }
        StringBuilder row = new StringBuilder("%-22s".formatted(work.name()));
        for (SamplePositions requests : sizes) {
          row.append(" %8.1f".formatted(rate(server, work, requests, each)));
        }
        Load.print("%s", row);
      }
    }
  }

  private static Work move(String level, int nodes) {
    String name = nodes == Integer.MAX_VALUE ? level : level + ", " + nodes + " nodes";
    return new Work(
        name, "/move", request -> request.put("difficulty", level).put("maxNodes", nodes));
  }

  private static double rate(
      ServerProcess server, Work work, SamplePositions requests, Duration length)
      throws ExecutionException, InterruptedException {
    AnswerStats stats = new AnswerStats();
    long start = System.nanoTime();
    VirtualUsers.Step ask =
        () -> stats.add(server.client().post(work.path(), work.fields().apply(requests.any())));
    new VirtualUsers(length).add(1, ask).await();
    return stats.count(200) * 1000 / Client.millisSince(start);
  }
}
