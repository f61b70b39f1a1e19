package dev.hexbridge.core.search.proof;

import dev.hexbridge.core.board.InvalidInputException;
import java.util.concurrent.Executor;
import java.util.function.LongConsumer;

/**
 * What one proof search may use.
 *
 * @param tableBytes the cap on its table
 * @param threads how many threads search, the caller's included
 * @param executor runs the other threads' work
 * @param progress told the number of nodes so far, a few times a second, on the caller's thread
 */
public record Resources(long tableBytes, int threads, Executor executor, LongConsumer progress) {
  /** The most threads in one search. */
  public static final int MAX_THREADS = 64;

  /** Refuses a number of threads out of range. */
  public Resources {
    if (threads < 1 || threads > MAX_THREADS) {
      throw new InvalidInputException(
          "The solver takes 1 to " + MAX_THREADS + " threads, not " + threads + ".");
    }
  }
}
