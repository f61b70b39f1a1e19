package dev.hexbridge.core.search.budget;

import dev.hexbridge.core.board.InvalidInputException;
import java.util.concurrent.Executor;

/**
 * The threads that a search may use.
 *
 * @param count how many, the caller's included
 * @param executor runs the others
 */
public record SearchThreads(int count, Executor executor) {
  private static final int MOST = 64;

  /** The caller's alone. */
  public static final SearchThreads ONE = new SearchThreads(1, Runnable::run);

  /** Refuses a count out of range. */
  public SearchThreads {
    if (count < 1 || count > MOST) {
      throw new InvalidInputException(
          "A search takes 1 to " + MOST + " threads, not " + count + ".");
    }
  }
}
