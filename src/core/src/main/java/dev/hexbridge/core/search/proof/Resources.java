package dev.hexbridge.core.search.proof;

import dev.hexbridge.core.search.budget.SearchThreads;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * What one proof search may use.
 *
 * @param tableBytes the cap on its table, of which saved proofs may take half
 * @param threads the threads that search
 * @param progress told the number of nodes so far, a few times a second, on the caller's thread
 * @param log where it finds and saves proofs, if anywhere
 */
public record Resources(
    long tableBytes, SearchThreads threads, LongConsumer progress, @Nullable ProofLog log) {
  /** Makes them for one thread that reports and saves nothing. */
  public Resources(long tableBytes) {
    this(tableBytes, SearchThreads.ONE, nodes -> {}, null);
  }

  /** Returns these with another cap on the table. */
  public Resources withTableBytes(long bytes) {
    return new Resources(bytes, threads, progress, log);
  }

  /** Returns these with other threads. */
  public Resources withThreads(SearchThreads others) {
    return new Resources(tableBytes, others, progress, log);
  }

  /** Returns these with another listener. */
  public Resources withProgress(LongConsumer listener) {
    return new Resources(tableBytes, threads, listener, log);
  }

  /** Returns these with another log, or none. */
  public Resources withLog(@Nullable ProofLog proofs) {
    return new Resources(tableBytes, threads, progress, proofs);
  }

  DfpnTable newTable() {
    return new DfpnTable(tableBytes - Math.min(tableBytes / 2, log == null ? 0 : log.bytes()));
  }
}
