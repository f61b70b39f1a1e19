package dev.hexbridge.service.admission;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import java.util.function.LongSupplier;

/** Where each kind of work runs, and which kinds compete for the same cores. */
final class JobPools implements AutoCloseable {
  private static final Capacity ONE_AT_A_TIME = new Capacity(1, 1);

  private final JobPool searches;
  private final JobPool quickWork;
  private final JobPool bodies;
  private final JobPool largeBodies;
  private final BodyThrottle bodyThrottle;
  private final BodyThrottle largeBodyThrottle;

  JobPools(Capacity capacity, Duration maxWait, LongSupplier nanoClock) {
    int count = capacity.cores();
    Semaphore cores = new Semaphore(count, true);
    searches = new JobPool("search", capacity, cores, maxWait);
    quickWork = new JobPool("quick", new Capacity(count, count), new Semaphore(count), maxWait);
    // A parse keeps its core to the end, and no search would move while it had the only one.
    Semaphore parsingCores = count > 1 ? cores : new Semaphore(2);
    bodies = new JobPool("body", ONE_AT_A_TIME, parsingCores, maxWait);
    largeBodies = new JobPool("large-body", ONE_AT_A_TIME, parsingCores, maxWait);
    bodyThrottle = new BodyThrottle(this::isSearching, nanoClock);
    largeBodyThrottle = new BodyThrottle(this::isSearching, nanoClock);
  }

  <T> CompletableFuture<T> submit(JobSpec spec, Function<CpuLease, T> work) {
    return switch (spec.kind()) {
      case MOVE, ANALYSIS -> searches.submit(spec, work);
      case QUICK -> quickWork.submit(spec, work);
      case BODY -> bodies.submit(spec, lease -> bodyThrottle.run(lease, work));
      case LARGE_BODY -> largeBodies.submit(spec, lease -> largeBodyThrottle.run(lease, work));
    };
  }

  JobPool searches() {
    return searches;
  }

  @Override
  public void close() {
    List.of(searches, quickWork, bodies, largeBodies).forEach(JobPool::close);
  }

  private boolean isSearching() {
    return searches.running() > 0;
  }
}
