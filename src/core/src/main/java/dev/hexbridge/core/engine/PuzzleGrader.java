package dev.hexbridge.core.engine;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.distances.Distances;
import dev.hexbridge.core.engine.Puzzle.Rating;
import dev.hexbridge.core.search.Limits;

/** Judges how hard a winning move is to see, by showing the position to a panel of the dial. */
final class PuzzleGrader {
  private static final int WEAKEST_JUDGE = 4;
  private static final int STRONGEST_JUDGE = 15;
  private static final int LOOKS_EACH = 2;
  private static final int LOOKS = LOOKS_EACH * (STRONGEST_JUDGE - WEAKEST_JUDGE + 1);

  /** How many of the looks may find the move. The gaps keep the ratings apart. */
  private record Range(int least, int most) {
    static Range of(Rating rating) {
      return switch (rating) {
        case EASY -> new Range(16, LOOKS);
        case MEDIUM -> new Range(7, 13);
        case HARD -> new Range(0, 4);
      };
    }
  }

  private final Engine dial;

  PuzzleGrader(Engine dial) {
    this.dial = dial;
  }

  /** Tells whether the mover is within two stones of a chain, or must block the last one. */
  static boolean isAboutToEnd(Position position) {
    Distances distances = new Distances(position.size());
    return distances.between(position, position.toMove()) <= 2
        || distances.between(position, position.toMove().opponent()) <= 1;
  }

  /** Tells whether a move is what is left of a bridge, between two stones or to an edge. */
  static boolean repairsBridge(Position position, Cell move) {
    Colour mover = position.toMove();
    for (int way = 0; way < Size.DIRECTIONS; way++) {
      if (isHeld(position, move, way, mover)
          && isHeld(position, move, way + 1, mover.opponent())
          && isHeld(position, move, way + 2, mover)) {
        return true;
      }
    }
    return false;
  }

  /** Tells whether a cell's neighbour is a colour's stone, or lies beyond one of its edges. */
  private static boolean isHeld(Position position, Cell cell, int way, Colour colour) {
    Size size = position.size();
    int column = cell.column() + Size.columnStep(way % Size.DIRECTIONS);
    int row = cell.row() + Size.rowStep(way % Size.DIRECTIONS);
    if (size.contains(column, row)) {
      return position.stoneAt(new Cell(column, row)) == colour;
    }
    return colour == Colour.RED ? !size.contains(0, row) : !size.contains(column, 0);
  }

  /** Tells whether a winning move has a rating. It stops looking once that is ruled out. */
  boolean isRated(Position position, Cell move, Rating rating) {
    Range wanted = Range.of(rating);
    int found = 0;
    for (int look = 0; look < LOOKS; look++) {
      int level = WEAKEST_JUDGE + look / LOOKS_EACH;
      Limits seeded = Limits.none().withSeed((long) LOOKS_EACH * level + look % LOOKS_EACH);
      if (move.equals(dial.move(Game.from(position), new NumberedLevel(level), seeded).move())) {
        found++;
      }
      if (found > wanted.most || found + LOOKS - 1 - look < wanted.least) {
        return false;
      }
    }
    return true;
  }
}
