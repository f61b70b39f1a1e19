package dev.hexbridge.load;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hexbridge.load.Client.Answer;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Twenty people who send what the page does: 12 play, 4 play with "Is the win still mine?", and 4
 * review games. The page would hide a 503 by trying again; here each one counts as an error.
 */
final class PageScenario {
  private static final List<Integer> SIDES = List.of(7, 9, 11);
  private static final int ANALYSES_PER_REVIEW = 3;
  private static final int REVIEW_NODES = 6_600;

  private final AnswerStats all = new AnswerStats();
  private final AnswerStats moves = new AnswerStats();
  private final AnswerStats reviews = new AnswerStats();
  private final Thought moveThought = new Thought();
  private final Queue<Double> progress = new ConcurrentLinkedQueue<>();
  private final Client client;

  private PageScenario(Client client) {
    this.client = client;
  }

  static void run(Duration length) throws Exception {
    try (ServerProcess server = ServerProcess.hexbridge()) {
      server.client().warmUp();
      new PageScenario(server.client()).measure(length);
    }
  }

  private void measure(Duration length) throws Exception {
    new VirtualUsers(length)
        .addPeople(12, () -> player(false))
        .addPeople(4, () -> player(true))
        .addPeople(4, this::reviewer)
        .await();
    Load.target(all.hasOnly(200), "%s (target: no error)", all.statuses());
    Load.print("        moves: p99 %.0f ms; %s", moves.millis(200, 0.99), moveThought);
    Load.print(
        "        %d reviews: a median of %.1f s, and of %.2f of their work done",
        progress.size(),
        reviews.millis(200, 0.5) / 1000,
        AnswerStats.quantile(progress.stream().mapToDouble(Double::doubleValue), 0.5));
  }

  private VirtualUsers.Step player(boolean wantsProofs) {
    int side = SamplePositions.anyOf(SIDES);
    HumanGame game = new HumanGame(side);
    String level = SamplePositions.anyOf(List.of("expert", "master"));
    return () -> {
      ObjectNode position = game.play();
      send("/evaluate", position);
      game.take(moveThought.add(moves.add(send("/move", position.put("difficulty", level)))));
      if (wantsProofs) {
        prove(game.position(), side <= 8);
      }
    };
  }

  private void prove(ObjectNode query, boolean small) throws IOException {
    Answer verdict = small ? thinkLongIfQuiet("/solve", query) : send("/solve", query);
    if (verdict.status() == 200
        && verdict.json().path("provenWinner").equals(verdict.json().at("/position/toMove"))) {
      send("/solve", query.put("allMoves", true));
    }
  }

  /** Reviews a game, and then has some of its positions analysed. */
  private VirtualUsers.Step reviewer() {
    SamplePositions games = SamplePositions.midGame(11);
    AtomicInteger steps = new AtomicInteger();
    return () -> {
      if (steps.getAndIncrement() % (1 + ANALYSES_PER_REVIEW) > 0) {
        thinkLongIfQuiet("/analyze", games.any());
      } else {
        Answer review = reviews.add(send("/review", games.any().put("maxNodes", REVIEW_NODES)));
        progress.add(review.json().path("progress").asDouble());
      }
    };
  }

  /** As on the page, the long thought is a bonus, and nobody sees it refused. */
  private Answer thinkLongIfQuiet(String path, ObjectNode query) throws IOException {
    Answer first = send(path, query);
    JsonNode search = first.json().path("search");
    if (search.path("stoppedBy").asText().equals("proof")
        || 4 * search.path("waitedMs").asLong() > search.path("timeMs").asLong()) {
      return first;
    }
    Answer longer = client.post(path, query.deepCopy().put("timeMs", 6000));
    return longer.status() == 503 ? first : all.add(longer);
  }

  private Answer send(String path, ObjectNode query) {
    return all.add(client.post(path, query));
  }
}
