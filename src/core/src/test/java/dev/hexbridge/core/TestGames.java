package dev.hexbridge.core;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.notation.Tokens;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Games and seeded random positions for tests. */
public final class TestGames {
  private TestGames() {}

  /** Plays moves separated by spaces on a square board. */
  public static Game game(int side, String moves) {
    return game(Size.square(side), moves);
  }

  public static Game game(Size size, String moves) {
    Game game = Game.start(size);
    for (String token : moves.split(" ", -1)) {
      game = token.isEmpty() ? game : game.play(Tokens.move(token));
    }
    return game;
  }

  public static Size randomSize(Random random, int largestSide) {
    return new Size(1 + random.nextInt(largestSide), 1 + random.nextInt(largestSide));
  }

  /** Scatters stones of any colour, with either side to move; a side may have connected. */
  public static Position scattered(Random random, Size size, int stones) {
    List<Cell> cells = size.cells();
    Collections.shuffle(cells, random);
    Position position = Position.empty(size).withToMove(randomColour(random));
    for (Cell cell : cells.subList(0, stones)) {
      position = position.with(cell, randomColour(random));
    }
    return position;
  }

  /** Plays random alternating moves, and stops early rather than let a side connect. */
  public static Position unfinished(Random random, Size size, int stones) {
    List<Cell> cells = size.cells();
    Collections.shuffle(cells, random);
    Position position = Position.empty(size);
    for (Cell cell : cells.subList(0, stones)) {
      Position next = position.play(cell);
      if (next.connected() != null) {
        break;
      }
      position = next;
    }
    return position;
  }

  private static Colour randomColour(Random random) {
    return random.nextBoolean() ? Colour.RED : Colour.BLUE;
  }
}
