package dev.hexbridge.core.engine;

import static dev.hexbridge.core.board.InvalidInputException.quote;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.board.Position;
import java.util.List;
import java.util.Locale;

/**
 * A position in which exactly one move wins. Every other empty cell is proven to lose.
 *
 * @param position the stones, with the winner to move
 * @param solution the winning move
 * @param line the moves from the solution to the finished chain, with stubborn defence
 * @param difficulty how hard the solution is to see
 * @param seed the seed that gives this puzzle again
 * @param nodes the positions that were searched to find it
 */
public record Puzzle(
    Position position, Cell solution, List<Move> line, Rating difficulty, long seed, long nodes) {

  /** Copies the line. */
  public Puzzle {
    line = List.copyOf(line);
  }

  /** How hard a solution is to see. */
  public enum Rating {
    /** Most of the dial's levels find it. */
    EASY,
    /** Some of them find it. */
    MEDIUM,
    /** Hardly any finds it. */
    HARD;

    /** The rating asked for when none is named. */
    public static final Rating DEFAULT = MEDIUM;

    /** Reads a name, in any letter case. */
    public static Rating parse(String name) {
      for (Rating rating : values()) {
        if (rating.name().equalsIgnoreCase(name.strip())) {
          return rating;
        }
      }
      throw new InvalidInputException(
          quote(name) + " is not a puzzle's difficulty. Write easy, medium or hard.");
    }

    /** Returns the name in lower case. */
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }
}
