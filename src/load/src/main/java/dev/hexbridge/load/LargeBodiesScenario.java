package dev.hexbridge.load;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.hexbridge.load.Client.Answer;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.concurrent.atomic.LongAdder;

/** One client's master moves: alone, and while two others send records as large as they may be. */
final class LargeBodiesScenario {
  private static final int SENDERS = 2;
  private static final int TIME_MILLIS = 500;
  private static final int GRACE_MILLIS = 30;

  /** A record of one move, and then as much of one thing as a body holds. */
  private record Filler(String name, String before, String repeated, String after) {
    String request() {
      String filling = repeated.repeat(((1 << 20) - 100) / repeated.length());
      String game = "(;GM[11]SZ[11];B[f6]" + before + filling + after + ")";
      return JsonNodeFactory.instance.objectNode().put("game", game).toString();
    }
  }

  private static final List<Filler> FILLERS =
      List.of(
          new Filler("one comment", "C[", "A long story. ", "]"),
          new Filler("variations", "", "(;W[a1];B[b2])", ""),
          new Filler("nodes", "", ";C[a]", ""),
          new Filler("marks", "", ";TR" + "[]".repeat(1000), ""));

  private LargeBodiesScenario() {}

  static void run(Duration each) throws Exception {
    String move =
        SamplePositions.opening(11)
            .any()
            .put("difficulty", "master")
            .put("timeMs", TIME_MILLIS)
            .toString();
    try (ServerProcess server = ServerProcess.hexbridge()) {
      Client client = server.client();
      play(client, move, new VirtualUsers(each), new AnswerStats());
      double alone = play(client, move, new VirtualUsers(each), new AnswerStats());
      Load.print("        alone: %.0f nodes a second", alone);
      for (Filler filler : FILLERS) {
        String body = filler.request();
        // Java compiles the parser at first, on the cores that the moves are measured on.
        new VirtualUsers(each).add(SENDERS, () -> client.post("/evaluate", body)).await();
        AnswerStats moves = new AnswerStats();
        AnswerStats records = new AnswerStats();
        VirtualUsers senders =
            new VirtualUsers(each).add(SENDERS, () -> records.add(client.post("/evaluate", body)));
        double share = play(client, move, senders, moves) / alone;
        double late = moves.millis(200, 1) - TIME_MILLIS;
        Load.target(
            moves.hasOnly(200) && records.hasOnly(200) && share >= 0.5 && late <= GRACE_MILLIS,
            "%s: %.2f of the nodes (target 0.5), at most %.0f ms late (target %d); records %s,"
                + " median %.0f ms",
            filler.name(),
            share,
            late,
            GRACE_MILLIS,
            records.statuses(),
            records.millis(200, 0.5));
      }
      Load.print("        longest pause of the collector: %.0f ms", client.longestPauseMillis());
    }
  }

  /** Joins some users as the one who asks for moves, and returns their nodes a second. */
  private static double play(Client client, String move, VirtualUsers users, AnswerStats moves)
      throws Exception {
    LongAdder nodes = new LongAdder();
    DoubleAdder millis = new DoubleAdder();
    VirtualUsers.Step ask =
        () -> {
          Answer answer = moves.add(client.post("/move", move));
          nodes.add(answer.json().at("/search/nodes").asLong());
          millis.add(answer.millis());
        };
    users.add(1, ask).await();
    return 1000 * nodes.doubleValue() / millis.sum();
  }
}
