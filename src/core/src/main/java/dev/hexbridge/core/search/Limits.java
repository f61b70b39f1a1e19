package dev.hexbridge.core.search;

import dev.hexbridge.core.board.InvalidInputException;
import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.BooleanSupplier;

/**
 * What bounds a search. Whichever limit is met first ends it, with the best answer so far.
 *
 * @param time wall time from the start of the call
 * @param maxNodes a bound on work that does not depend on the machine
 * @param seed with the same seed, a search that the clock did not cut short gives the same answer
 * @param cancelled polled from the calling thread; the search ends soon after it says true
 * @param yieldPoint run on that thread just before each poll, between two nodes. It may block, to
 *     let other work have the core
 */
public record Limits(
    Duration time, long maxNodes, long seed, BooleanSupplier cancelled, Runnable yieldPoint) {
  private static final Duration FOREVER = Duration.ofDays(36_500);

  /** Refuses negative limits. */
  public Limits {
    if (time.isNegative() || maxNodes < 0) {
      throw new InvalidInputException("A search's time and node limits cannot be negative.");
    }
    if (time.compareTo(FOREVER) > 0) {
      time = FOREVER;
    }
  }

  /** Returns no limit at all, with a fresh random seed. */
  public static Limits none() {
    return new Limits(
        FOREVER, Long.MAX_VALUE, ThreadLocalRandom.current().nextLong(), () -> false, () -> {});
  }

  /** Returns a limit on time alone, with a fresh random seed. */
  public static Limits ofMillis(long millis) {
    return none().withTime(Duration.ofMillis(millis));
  }

  /** Returns a limit on nodes alone, with a fresh random seed. */
  public static Limits ofNodes(long maxNodes) {
    return none().withMaxNodes(maxNodes);
  }

  /** Returns these limits with another time. */
  public Limits withTime(Duration newTime) {
    return new Limits(newTime, maxNodes, seed, cancelled, yieldPoint);
  }

  /** Returns these limits with another bound on nodes. */
  public Limits withMaxNodes(long newMaxNodes) {
    return new Limits(time, newMaxNodes, seed, cancelled, yieldPoint);
  }

  /** Returns these limits with another seed. */
  public Limits withSeed(long newSeed) {
    return new Limits(time, maxNodes, newSeed, cancelled, yieldPoint);
  }

  /** Returns these limits with another test for cancellation. */
  public Limits withCancellation(BooleanSupplier newCancelled) {
    return new Limits(time, maxNodes, seed, newCancelled, yieldPoint);
  }

  /** Returns these limits with something else to run between nodes. */
  public Limits withYieldPoint(Runnable newYieldPoint) {
    return new Limits(time, maxNodes, seed, cancelled, newYieldPoint);
  }
}
