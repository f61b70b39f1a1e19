package dev.hexbridge.core.engine;

import dev.hexbridge.core.search.Limits;
import java.time.Duration;

/** Reports progress from wherever a search is, by riding on its polls for cancellation. */
final class Ticker {
  private static final long INTERVAL_NANOS = Duration.ofMillis(200).toNanos();

  private Runnable report = () -> {};
  private long lastNanos = System.nanoTime();

  /** Returns limits under which a search keeps this ticker going. */
  Limits driving(Limits limits) {
    return limits.withCancellation(
        () -> {
          if (System.nanoTime() - lastNanos >= INTERVAL_NANOS) {
            tick();
          }
          return limits.cancelled().getAsBoolean();
        });
  }

  /** Reports now, and a few times a second from now on. */
  void start(Runnable newReport) {
    report = newReport;
    tick();
  }

  private void tick() {
    lastNanos = System.nanoTime();
    report.run();
  }
}
