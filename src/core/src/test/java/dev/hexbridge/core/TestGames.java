package dev.hexbridge.core;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.notation.Tokens;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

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

  /**
   * Red, to move, wins by a ladder along the bottom edge. Walls make the rest of the board dead,
   * though most of it is empty. The side is 13 or more.
   */
  public static Position walledLadder(int side) {
    int wall = side - 7;
    List<Cell> red = new ArrayList<>();
    List<Cell> blue = new ArrayList<>();
    IntStream.range(0, side - 1).forEach(row -> red.add(new Cell(1, row)));
    IntStream.range(0, side - 3).forEach(row -> red.add(new Cell(wall, row)));
    IntStream.range(0, side - 4).forEach(row -> blue.add(new Cell(wall + 1, row)));
    IntStream.range(wall + 2, side).forEach(column -> blue.add(new Cell(column, side - 6)));
    IntStream.rangeClosed(2, wall).forEach(column -> blue.add(new Cell(column, side - 3)));
    IntStream.range(0, 2).forEach(column -> blue.add(new Cell(column, side - 1)));
    return Position.of(Size.square(side), red, blue, Colour.RED);
  }

  private static Colour randomColour(Random random) {
    return random.nextBoolean() ? Colour.RED : Colour.BLUE;
  }
}
