package dev.hexbridge.load;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.notation.MoveLists;
import dev.hexbridge.load.Client.Answer;
import java.io.IOException;
import java.util.concurrent.ThreadLocalRandom;

/** One person's games against the service. The first is under way, as in any real crowd. */
final class HumanGame {
  private final int side;
  private Game game;

  HumanGame(int side) {
    this.side = side;
    game = SamplePositions.play(side, ThreadLocalRandom.current().nextInt(2 * side));
  }

  /** Makes the person's move, in a new game if the last is over, and returns the position. */
  ObjectNode play() {
    game = game.isOver() ? game : SamplePositions.playOne(game);
    if (game.isOver()) {
      game = SamplePositions.play(side, 1);
    }
    return position();
  }

  /** Makes the service's move, if it gave one. */
  void take(Answer reply) throws IOException {
    if (reply.status() == 200) {
      game = MoveLists.play(game, reply.json().get("move").asText());
    }
  }

  ObjectNode position() {
    return SamplePositions.json(game);
  }
}
