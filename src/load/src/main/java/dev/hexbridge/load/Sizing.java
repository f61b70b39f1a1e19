package dev.hexbridge.load;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.function.UnaryOperator;

/** Answers a second to one client, for each kind of work of a fixed size. */
final class Sizing {
  private record Work(String name, String path, UnaryOperator<ObjectNode> fields) {}

  private static final List<Work> KINDS =
      List.of(
          new Work("/evaluate", "/evaluate", request -> request),
          new Work("/convert", "/convert", request -> request.put("to", "sgf")),
          move("normal", Integer.MAX_VALUE),
          move("hard", Integer.MAX_VALUE),
          move("expert", 100_000),
          move("master", 100));

  private Sizing() {}

  static void run(Duration each) throws Exception {
    List<Requests> sizes = List.of(7, 11, 19, 32).stream().map(Requests::midGame).toList();
    Load.print("%-22s %8s %8s %8s %8s", "answers a second", "7x7", "11x11", "19x19", "32x32");
    try (Server server = Server.hexbridge()) {
      for (Work work : KINDS) {
        for (Requests requests : sizes) {
          rate(server, work, requests, each);
        }
        StringBuilder row = new StringBuilder("%-22s".formatted(work.name()));
        for (Requests requests : sizes) {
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

  private static double rate(Server server, Work work, Requests requests, Duration length)
      throws ExecutionException, InterruptedException {
    Tally tally = new Tally();
    long start = System.nanoTime();
    Crowd.Step ask =
        () -> tally.add(server.client().post(work.path(), work.fields().apply(requests.any())));
    new Crowd(length).add(1, ask).await();
    return tally.count(200) * 1000 / Client.millisSince(start);
  }
}
