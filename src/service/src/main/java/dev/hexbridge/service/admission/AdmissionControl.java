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
  private final JobPool searches;
  private final JobPool quickWork;
  private final Counter refusedAsBusy;
  private final Counter refusedAtShutdown;
  private final Counter cancelledByClient;
  private final Counter cancelledAtShutdown;

  AdmissionControl(Settings settings, MeterRegistry registry) {
    Runtime runtime = Runtime.getRuntime();
    int cores = settings.cores().orElseGet(runtime::availableProcessors);
    Capacity capacity = Capacity.of(cores, runtime.maxMemory(), settings.solverMemoryMib());
    Log.infof("Up to %d searches at once take turns on %d cores.", capacity.slots(), cores);
    Duration maxWait = Duration.ofMillis(settings.maxWaitMs());
    searches = new JobPool("search", capacity, maxWait);
    quickWork = new JobPool("quick", new Capacity(cores, cores), maxWait);

    Gauge.builder("hexbridge.search.slots", capacity::slots)
        .description("Searches that may be under way at once")
        .register(registry);
    Gauge.builder("hexbridge.search.running", searches::running)
        .description("Searches under way")
        .register(registry);
    Gauge.builder("hexbridge.search.queue.depth", searches::queued)
        .description("Searches waiting for a slot")
        .register(registry);
    refusedAsBusy = registry.counter("hexbridge.search.refusals", "reason", "busy");
    refusedAtShutdown = registry.counter("hexbridge.search.refusals", "reason", "shutdown");
    cancelledByClient = registry.counter("hexbridge.search.cancellations", "reason", "client");
    cancelledAtShutdown = registry.counter("hexbridge.search.cancellations", "reason", "shutdown");
  }

  /** Runs work when there is room; the future fails with {@link BusyException} if there is none. */
  public <T> CompletableFuture<T> submit(JobSpec spec, Function<CpuLease, T> work) {
    JobPool pool = spec.kind() == JobKind.QUICK ? quickWork : searches;
    return pool.submit(spec, work)
        .whenComplete(
            (value, failure) -> {
              if (failure instanceof BusyException) {
                (pool.isDraining() ? refusedAtShutdown : refusedAsBusy).increment();
              } else if (spec.abandoned().getAsBoolean()) {
                cancelledByClient.increment();
              } else if (pool.isDraining()) {
                cancelledAtShutdown.increment();
              }
            });
  }

  void drain(@Observes ShutdownDelayInitiatedEvent shutdown) {
    searches.drain();
  }

  @PreDestroy
  void close() {
    searches.close();
    quickWork.close();
  }
}
