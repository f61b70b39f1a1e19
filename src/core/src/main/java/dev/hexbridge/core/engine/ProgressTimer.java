package dev.hexbridge.core.engine;

import dev.hexbridge.core.search.Limits;
import java.time.Duration;

/** Reports progress from wherever a search is, at its yield points. */
final class ProgressTimer {
  private static final Duration USUAL_INTERVAL = Duration.ofMillis(200);

  private final Duration interval;
  private Runnable report = () -> {};
  private long lastNanos = System.nanoTime();

  ProgressTimer() {
    this(USUAL_INTERVAL);
  }

  ProgressTimer(Duration interval) {
    this.interval = interval;
  }

  /** Returns limits under which a search keeps this timer going. */
  Limits driving(Limits limits) {
    return limits.withYieldPoint(() -> {
      if (Duration.ofNanos(System.nanoTime() - lastNanos).compareTo(interval) >= 0) {
        tick();
      }
      limits.yieldPoint().run();
    });
  }

  /** Reports now, and after each interval from now on. */
  void start(Runnable newReport) {
    report = newReport;
    tick();
  }

  private void tick() {
    report.run();
    lastNanos = System.nanoTime();
  }
}
