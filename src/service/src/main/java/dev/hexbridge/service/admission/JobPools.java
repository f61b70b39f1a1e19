package dev.hexbridge.service.admission;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.LongSupplier;

/** Where each kind of work runs, and which kinds compete for the same cores. */
final class JobPools implements AutoCloseable {
  private static final int QUEUED_BODIES = 64;

  private final Searches searches;
  private final JobPool quickWork;
  private final JobPool bodies;
  private final JobPool largeBodies;
  private final Cores quickCores;
  private final Cores parsingCores;
  private final BodyThrottle bodyThrottle;
  private final BodyThrottle largeBodyThrottle;

  JobPools(Capacity capacity, Duration maxWait, LongSupplier nanoClock) {
    int count = capacity.cores();
    Cores cores = new Cores(count);
    searches = new Searches(capacity, cores, maxWait, nanoClock);
    quickWork = new JobPool("quick", count, capacity.queue(), maxWait);
    quickCores = new Cores(count);
    // A parse keeps its core to the end, and no search would move while it had the only one.
    parsingCores = count > 1 ? cores : new Cores(2);
    bodies = new JobPool("body", 1, QUEUED_BODIES, maxWait);
    largeBodies = new JobPool("large-body", 1, QUEUED_BODIES, maxWait);
    bodyThrottle = new BodyThrottle(this::isSearching, nanoClock);
    largeBodyThrottle = new BodyThrottle(this::isSearching, nanoClock);
  }

  <T> CompletableFuture<T> submit(JobSpec spec, Function<CpuLease, T> work) {
    return switch (spec.kind()) {
      case MOVE, ANALYSIS -> searches.submit(spec, work);
      case QUICK -> run(quickWork, quickCores, spec, work);
      case BODY -> run(bodies, parsingCores, spec, lease -> bodyThrottle.run(lease, work));
      case LARGE_BODY ->
          run(largeBodies, parsingCores, spec, lease -> largeBodyThrottle.run(lease, work));
    };
  }

  Searches searches() {
    return searches;
  }

  @Override
  public void close() {
    searches.close();
    List.of(quickWork, bodies, largeBodies).forEach(JobPool::close);
  }

  private static <T> CompletableFuture<T> run(
      JobPool pool, Cores cores, JobSpec spec, Function<CpuLease, T> work) {
    return pool.submit(
        spec,
        () -> {
          try (CpuLease lease =
              new CpuLease(spec, cores, Allowance.whole(spec.timing()), spec.abandoned())) {
            return work.apply(lease);
          }
        });
  }

  private boolean isSearching() {
    return searches.running() > 0;
  }
}
