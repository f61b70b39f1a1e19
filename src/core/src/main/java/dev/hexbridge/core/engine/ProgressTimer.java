package dev.hexbridge.core.engine;

import dev.hexbridge.core.search.Limits;
import java.time.Duration;

/** Reports progress from wherever a search is, at its yield points. */
final class ProgressTimer {
  private static final long INTERVAL_NANOS = Duration.ofMillis(200).toNanos();

  private Runnable report = () -> {};
  private long lastNanos = System.nanoTime();

  /** Returns limits under which a search keeps this timer going. */
  Limits driving(Limits limits) {
    return limits.withYieldPoint(
        () -> {
          if (System.nanoTime() - lastNanos >= INTERVAL_NANOS) {
            tick();
          }
          limits.yieldPoint().run();
        });
  }

  /** Reports now, and a few times a second from now on. */
  void start(Runnable newReport) {
    report = newReport;
    tick();
  }

  private void tick() {
    report.run();
    lastNanos = System.nanoTime();
  }
}
