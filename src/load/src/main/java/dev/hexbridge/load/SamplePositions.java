package dev.hexbridge.load;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.engine.Engine;
import dev.hexbridge.core.engine.Level;
import dev.hexbridge.core.search.Limits;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;

/** Positions of one size from games that are new in every run. */
final class SamplePositions {
  private static final int GAMES = 32;

  private final List<ObjectNode> positions;

  private SamplePositions(int side, int plies) {
    positions =
        Stream.generate(() -> play(side, plies))
            .filter(game -> !game.isOver())
            .limit(GAMES)
            .map(SamplePositions::json)
            .toList();
  }

  /** Returns positions after three plies for each row, in which the sides have met. */
  static SamplePositions midGame(int side) {
    return new SamplePositions(side, side < 11 ? side : 3 * side);
  }

  /** Returns positions so early that no proof cuts a search short. */
  static SamplePositions opening(int side) {
    return new SamplePositions(side, 4);
  }

  static ObjectNode json(Game game) {
    ObjectNode request = JsonNodeFactory.instance.objectNode().put("size", game.size().width());
    ArrayNode moves = request.putArray("moves");
    game.plies().forEach(ply -> moves.add(ply.move().toString()));
    return request;
  }

  static <T> T anyOf(List<T> choices) {
    return choices.get(ThreadLocalRandom.current().nextInt(choices.size()));
  }

  /** Returns one of the positions, to which the caller may add fields. */
  ObjectNode any() {
    return anyOf(positions).deepCopy();
  }

  /** Random stones spread the play over the board, and the engine's make it look like Hex. */
  static Game play(int side, int plies) {
    Game game = Game.start(Size.square(side));
    while (game.plyCount() < plies && !game.isOver()) {
      game = playOne(game);
    }
    return game;
  }

  static Game playOne(Game game) {
    return game.play(
        game.plyCount() % 3 == 0
            ? anyOf(game.position().emptyCells())
            : requireNonNull(new Engine().move(game, Level.NORMAL, Limits.none()).move()));
  }
}
