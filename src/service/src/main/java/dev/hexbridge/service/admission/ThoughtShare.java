package dev.hexbridge.service.admission;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.function.LongSupplier;

/**
 * The part of its default time that a move with no limit is given. It falls whenever a move finds
 * the server crowded, and recovers with time. A search plans its phases from its time, so one that
 * is given less at the start plays better than one that is cut off.
 */
final class ThoughtShare {
  private static final double LEAST = 0.1;
  private static final double KEPT_WHEN_CROWDED = 0.7;
  private static final long DOUBLING_NANOS = SECONDS.toNanos(2);

  private final LongSupplier nanoClock;
  private double lastShare = 1;
  private long lastNanos;

  ThoughtShare(LongSupplier nanoClock) {
    this.nanoClock = nanoClock;
    lastNanos = nanoClock.getAsLong();
  }

  synchronized void noteCrowding() {
    lastShare = Math.max(LEAST, KEPT_WHEN_CROWDED * current());
    lastNanos = nanoClock.getAsLong();
  }

  synchronized double current() {
    double doublings = (double) (nanoClock.getAsLong() - lastNanos) / DOUBLING_NANOS;
    return Math.min(1, lastShare * Math.pow(2, doublings));
  }
}
