package dev.hexbridge.core.engine;

import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.engine.Puzzle.Rating;
import dev.hexbridge.core.search.Evaluator;
import dev.hexbridge.core.search.Limits;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * Finds {@linkplain Puzzle puzzles} in games between the dial's levels. Nothing is kept from one
 * call to the next, and any number may run at once.
 */
public final class PuzzleSetter {
  /** The side of the board when none is named. */
  public static final int DEFAULT_SIDE = 7;

  private static final List<Integer> SIDES = List.of(5, 6, 7, 8, 9, 11);

  private final Engine dial;

  /** Takes the dial's network, which is {@code Network.dial()} of {@code hexbridge-neural}. */
  public PuzzleSetter(Evaluator dialNetwork) {
    dial = new Engine().withDialNetwork(dialNetwork);
  }

  /** Returns the square board with a side, or refuses a side on which there are no puzzles. */
  public static Size board(long side) {
    if (SIDES.stream().noneMatch(offered -> offered == side)) {
      throw new InvalidInputException("A puzzle's size is 5 to 9, or 11, not " + side + ".");
    }
    return Size.square((int) side);
  }

  /** Draws a seed that is short enough to pass on, and that JavaScript reads exactly. */
  public static long freshSeed() {
    return ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE);
  }

  /**
   * Returns the puzzle that the side, the difficulty and the limits' seed give, or null if the
   * other limits run out first. They never change which puzzle it is.
   */
  public @Nullable Puzzle set(int side, Rating difficulty, Limits limits) {
    return new PuzzleHunt(dial, board(side), difficulty, limits).find();
  }
}
