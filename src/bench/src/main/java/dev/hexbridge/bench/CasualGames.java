package dev.hexbridge.bench;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.search.Evaluator;
import dev.hexbridge.core.search.mcts.Prediction;
import java.util.List;
import java.util.Random;

/** Seeded games with mistakes in them: the network's first thought, or now and then any cell. */
final class CasualGames {
  private static final double RANDOM_SHARE = 0.15;

  private final Evaluator network;
  private final Random random = new Random(1);

  CasualGames(Evaluator network) {
    this.network = network;
  }

  Game next(Size size) {
    Game game = Game.start(size);
    while (!game.isOver()) {
      List<Cell> empty = game.position().emptyCells();
      boolean careless = game.plyCount() < 2 || random.nextDouble() < RANDOM_SHARE;
      game =
          game.play(careless ? empty.get(random.nextInt(empty.size())) : prediction(game).move());
    }
    return game;
  }

  /** Returns a position from the first two thirds of a new game. */
  Game nextPosition(Size size) {
    Game game = next(size);
    return game.history().get(1 + random.nextInt(2 * game.plyCount() / 3));
  }

  Prediction prediction(Game game) {
    return Prediction.at(List.of(game.position()), network, random.nextLong()).getFirst();
  }
}
