package dev.hexbridge.answers;

import dev.hexbridge.core.search.StopReason;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What a search cost, and why it ended. */
record Effort(long nodes, long timeMs, long waitedMs, long cpuMs, @Nullable String stoppedBy) {
  static Effort of(long nodes, @Nullable StopReason reason, SearchTimes times) {
    // Only load or a shutdown cancels a search whose client still listens: its time was cut.
    StopReason told = reason == StopReason.CANCELLED ? StopReason.TIME : reason;
    return new Effort(
        nodes,
        times.elapsed().toMillis(),
        times.waited().toMillis(),
        times.cpuTime().toMillis(),
        told == null ? null : told.name().toLowerCase(Locale.ROOT));
  }
}
