package dev.hexbridge.core.engine;

import dev.hexbridge.core.board.InvalidInputException;
import java.time.Duration;

/**
 * A level of the dial. It does a fixed amount of work, so it is as strong on every machine and
 * under any load, unless a limit cuts it short.
 *
 * @param number from 1, for a child's first game, to {@link #HIGHEST}
 */
public record NumberedLevel(int number) implements Difficulty {
  /** The strongest level's number. */
  public static final int HIGHEST = 20;

  private static final int HIGHEST_QUICK = 15;

  /** Refuses a number that is not on the dial. */
  public NumberedLevel {
    if (number < 1 || number > HIGHEST) {
      throw new InvalidInputException(
          "The levels run from 1 to " + HIGHEST + ", not " + number + ".");
    }
  }

  /** Tells whether a move takes under 2 ms of CPU on 11×11. The others take up to a second. */
  public boolean isQuick() {
    return number <= HIGHEST_QUICK;
  }

  /** Returns far more than the level needs, so that the clock does not decide its move. */
  @Override
  public Duration defaultTime() {
    return Duration.ofSeconds(30);
  }

  /** Returns the number. */
  @Override
  public String toString() {
    return Integer.toString(number);
  }
}
