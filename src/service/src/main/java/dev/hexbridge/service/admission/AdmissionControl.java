package dev.hexbridge.service.admission;

import dev.hexbridge.service.Settings;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.logging.Log;
import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.quarkus.runtime.Startup;
import jakarta.annotation.PreDestroy;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** The one way off the I/O threads: sends work to its pool, and counts what becomes of it. */
@Startup
@Singleton
public final class AdmissionControl {
  private final JobPools pools;
  private final Searches searches;
  private final Counter refusedAsBusy;
  private final Counter refusedAtShutdown;
  private final Counter cancelledByClient;
  private final Counter cancelledAtShutdown;

  AdmissionControl(Settings settings, MeterRegistry registry) {
    Runtime runtime = Runtime.getRuntime();
    int cores = settings.cores().orElseGet(runtime::availableProcessors);
    Capacity capacity = Capacity.of(cores, runtime.maxMemory(), settings.solverMemoryMib());
    Log.infof(
        "Up to %d moves and %d analyses at once take turns on %d cores.",
        capacity.moveSlots(), capacity.analysisSlots(), cores);
    pools = new JobPools(capacity, Duration.ofMillis(settings.maxWaitMs()), System::nanoTime);
    searches = pools.searches();

    Gauge.builder("hexbridge.search.slots", () -> capacity.moveSlots() + capacity.analysisSlots())
        .description("Searches that may be under way at once")
        .register(registry);
    Gauge.builder("hexbridge.search.running", searches::running)
        .description("Searches under way")
        .register(registry);
    Gauge.builder("hexbridge.search.queue.depth", searches::queued)
        .description("Searches waiting for a slot")
        .register(registry);
    Gauge.builder("hexbridge.search.thought.share", searches::thoughtShare)
        .description("The part of its default time that a move with no limit is given")
        .register(registry);
    Gauge.builder("hexbridge.search.memory", () -> (long) searches.chargedMib() << 20)
        .description("The heap that the searches under way are charged for")
        .baseUnit("bytes")
        .register(registry);
    refusedAsBusy = registry.counter("hexbridge.search.refusals", "reason", "busy");
    refusedAtShutdown = registry.counter("hexbridge.search.refusals", "reason", "shutdown");
    cancelledByClient = registry.counter("hexbridge.search.cancellations", "reason", "client");
    cancelledAtShutdown = registry.counter("hexbridge.search.cancellations", "reason", "shutdown");
  }

  /** Runs work when there is room; the future fails with {@link BusyException} if there is none. */
  public <T> CompletableFuture<T> submit(JobSpec spec, Function<CpuLease, T> work) {
    return pools
        .submit(spec, work)
        .whenComplete((value, failure) -> {
          boolean drained = spec.kind().isSearch() && searches.isDraining();
          if (spec.abandoned().getAsBoolean()) {
            cancelledByClient.increment();
          } else if (failure instanceof BusyException) {
            (drained ? refusedAtShutdown : refusedAsBusy).increment();
          } else if (drained) {
            cancelledAtShutdown.increment();
          }
        });
  }

  void drain(@Observes ShutdownDelayInitiatedEvent shutdown) {
    searches.drain();
  }

  @PreDestroy
  void close() {
    pools.close();
  }
}
