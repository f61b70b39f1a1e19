package dev.hexbridge.service.api;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.service.admission.CpuLease;
import dev.hexbridge.service.http.Histograms;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.DistributionSummary;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import io.micrometer.core.instrument.Timer;
import org.jspecify.annotations.Nullable;

/** The metrics of one kind of search. */
final class SearchMeters {
  private final Timer time;
  private final Timer cpu;
  private final Timer wait;
  private final DistributionSummary nodes;
  private final DistributionSummary depth;
  private final Counter proofs;

  SearchMeters(MeterRegistry registry, String endpoint, String difficulty) {
    Tags tags = Tags.of("endpoint", endpoint, "difficulty", difficulty);
    time =
        Histograms.timer("hexbridge.search.time", "Time on a core").tags(tags).register(registry);
    cpu = Histograms.timer("hexbridge.search.cpu", "CPU time").tags(tags).register(registry);
    wait =
        Histograms.timer("hexbridge.search.wait", "Time in the queue and between turns on a core")
            .tags(tags)
            .register(registry);
    nodes = registry.summary("hexbridge.search.nodes", tags);
    depth = registry.summary("hexbridge.search.depth", tags);
    proofs = registry.counter("hexbridge.proofs", tags);
  }

  void record(CpuLease lease, long nodesVisited, @Nullable Colour provenWinner) {
    time.record(lease.elapsed().minus(lease.waited()));
    cpu.record(lease.cpuTime());
    wait.record(lease.waited());
    nodes.record((double) nodesVisited);
    if (provenWinner != null) {
      proofs.increment();
    }
  }

  void recordDepth(int plies) {
    depth.record(plies);
  }
}
