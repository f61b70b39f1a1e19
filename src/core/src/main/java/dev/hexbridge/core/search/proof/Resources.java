package dev.hexbridge.core.search.proof;

import dev.hexbridge.core.search.budget.SearchThreads;
import java.util.function.LongConsumer;

/**
 * What one proof search may use.
 *
 * @param tableBytes the cap on its table
 * @param threads the threads that search
 * @param progress told the number of nodes so far, a few times a second, on the caller's thread
 */
public record Resources(long tableBytes, SearchThreads threads, LongConsumer progress) {
  /** Makes them for one thread that reports nothing. */
  public Resources(long tableBytes) {
    this(tableBytes, SearchThreads.ONE, nodes -> {});
  }
}
