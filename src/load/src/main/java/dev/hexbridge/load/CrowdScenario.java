package dev.hexbridge.load;

import dev.hexbridge.load.Client.Answer;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;

/** People who play whole games on 11×11, name no limit, and never send a request again. */
final class CrowdScenario {
  private static final int SIDE = 11;

  private CrowdScenario() {}

  static void atDefaultTime(Duration length, int people) throws Exception {
    Thought thought = new Thought();
    AnswerStats moves = play(length, people, List.of("expert", "master"), thought);
    Load.target(
        moves.hasOnly(200, 503) && moves.failedPercent() < 1,
        "%d people: %.2f%% refused (target 1); %s",
        people,
        moves.failedPercent(),
        moves.statuses());
    reportTimes(moves, 1300);
    Load.print("        %s", thought);
  }

  static void onTheDial(Duration length, int people) throws Exception {
    List<Integer> levels = IntStream.rangeClosed(1, 15).boxed().toList();
    AnswerStats moves = play(length, people, levels, new Thought());
    Load.target(
        moves.hasOnly(200), "%d people: %s (target: none refused)", people, moves.statuses());
    reportTimes(moves, 100);
  }

  private static void reportTimes(AnswerStats moves, int targetMillis) {
    double p99 = moves.millis(200, 0.99);
    Load.target(
        p99 < targetMillis,
        "p99 %.0f ms (target %d); median %.0f ms, most %.0f ms",
        p99,
        targetMillis,
        moves.millis(200, 0.5),
        moves.millis(200, 1));
  }

  private static AnswerStats play(Duration length, int people, List<?> levels, Thought thought)
      throws Exception {
    AnswerStats moves = new AnswerStats();
    try (ServerProcess server = ServerProcess.hexbridge()) {
      Client client = server.client();
      client.warmUp();
      Duration cpuBefore = server.cpuTime();
      new VirtualUsers(length)
          .addPeople(
              people,
              () -> {
                HumanGame game = new HumanGame(SIDE);
                Object level = SamplePositions.anyOf(levels);
                return () -> {
                  Answer reply = client.post("/move", game.play().putPOJO("difficulty", level));
                  game.take(thought.add(moves.add(reply)));
                };
              })
          .await();
      double cores = (double) server.cpuTime().minus(cpuBefore).toMillis() / length.toMillis();
      Load.print("        %.2f cores busy", cores);
    }
    return moves;
  }
}
