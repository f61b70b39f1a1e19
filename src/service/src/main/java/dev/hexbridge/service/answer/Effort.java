package dev.hexbridge.service.answer;

import dev.hexbridge.core.search.StopReason;
import dev.hexbridge.service.admission.CpuLease;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What a search cost, and why it ended. */
record Effort(long nodes, long timeMs, long waitedMs, @Nullable String stoppedBy) {
  static Effort of(long nodes, @Nullable StopReason reason, CpuLease lease) {
    // Only a shutdown cancels a search whose client still listens, and it cuts the time short.
    StopReason told = reason == StopReason.CANCELLED ? StopReason.TIME : reason;
    return new Effort(
        nodes,
        lease.elapsed().toMillis(),
        lease.waited().toMillis(),
        told == null ? null : told.name().toLowerCase(Locale.ROOT));
  }
}
