package dev.hexbridge.bench;

import static java.util.Objects.requireNonNull;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.engine.Engine;
import dev.hexbridge.core.engine.Level;
import dev.hexbridge.core.search.Limits;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Unfinished games with a fifth to two fifths of the board filled: by {@code normal}, with every
 * fourth stone at random. They come round in turn, too many for a branch predictor to learn.
 */
final class MidGames {
  private static final int COUNT = 512;

  private final Game[] games = new Game[COUNT];
  private int turn;

  MidGames(Size size) {
    Random random = new Random(size.area());
    for (int found = 0; found < COUNT; ) {
      Game game = play(size, size.area() / 5 + random.nextInt(size.area() / 5), random);
      if (!game.isOver()) {
        games[found++] = game;
      }
    }
  }

  Game next() {
    turn = (turn + 1) % COUNT;
    return games[turn];
  }

  private static Game play(Size size, int stones, Random random) {
    Game game = Game.start(size);
    while (game.plyCount() < stones && !game.isOver()) {
      game = step(game, random.nextInt(4) == 0 ? null : Level.NORMAL, random);
    }
    return game;
  }

  /** Plays a level's move or, given none, any cell. */
  static Game step(Game game, @Nullable Level level, Random random) {
    if (level == null) {
      List<Cell> empty = game.position().emptyCells();
      return game.play(empty.get(random.nextInt(empty.size())));
    }
    Limits limits = Limits.none().withSeed(random.nextLong());
    return game.play(requireNonNull(new Engine().move(game, level, limits).move()));
  }
}
