package dev.hexbridge.core.search.mcts;

import dev.hexbridge.core.board.InvalidInputException;
import java.util.concurrent.Executor;

/**
 * The threads that a search may use.
 *
 * @param count how many, the caller's included
 * @param executor runs the others
 */
public record SearchThreads(int count, Executor executor) {
  /** The caller's alone. */
  public static final SearchThreads ONE = new SearchThreads(1, Runnable::run);

  /** Refuses a count below one. */
  public SearchThreads {
    if (count < 1) {
      throw new InvalidInputException("A search needs at least one thread, not " + count + ".");
    }
  }
}
