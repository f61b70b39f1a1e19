package dev.hexbridge.service.admission;

import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.LongSupplier;

/**
 * Holds the parsing of bodies to a quarter of the time while searches are under way. A parse cannot
 * stop to let a search have its turn, so it pays afterwards: the next one starts later.
 *
 * <p>It belongs to a pool of one thread.
 */
final class BodyThrottle {
  private static final int REST_PER_WORK = 3;

  private final BooleanSupplier searching;
  private final LongSupplier nanoClock;
  private long restEndNanos;

  BodyThrottle(BooleanSupplier searching, LongSupplier nanoClock) {
    this.searching = searching;
    this.nanoClock = nanoClock;
    restEndNanos = nanoClock.getAsLong();
  }

  <T> T run(CpuLease lease, Function<CpuLease, T> parse) {
    lease.idleWhile(() -> nanoClock.getAsLong() - restEndNanos < 0 && searching.getAsBoolean());
    long startNanos = nanoClock.getAsLong();
    try {
      return parse.apply(lease);
    } finally {
      long endNanos = nanoClock.getAsLong();
      restEndNanos = endNanos + REST_PER_WORK * (endNanos - startNanos);
    }
  }
}
