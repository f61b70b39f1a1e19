package dev.hexbridge.service.admission;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.netty.util.concurrent.DefaultThreadFactory;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A fixed number of slots, and a bounded queue in which work waits only while that is useful. */
final class JobPool implements AutoCloseable {
  static final int QUEUE_PER_CORE = 64;

  private static final String FULL =
      "Every core is busy, so this request could not be answered well in its time. Send it again"
          + " in a moment.";
  private static final String DRAINING =
      "This server is shutting down. Send the request again in a moment.";

  private final Capacity capacity;
  private final long maxWaitNanos;
  private final Semaphore cores;
  private final ExecutorService threads;
  private final ScheduledThreadPoolExecutor timer;
  private final Deque<Job<?>> queue = new ArrayDeque<>();
  private int running;
  private int runningAnalyses;
  private volatile boolean draining;

  JobPool(String name, Capacity capacity, Semaphore cores, Duration maxWait) {
    this.capacity = capacity;
    maxWaitNanos = maxWait.toNanos();
    this.cores = cores;
    threads = Executors.newFixedThreadPool(capacity.slots(), new DefaultThreadFactory(name, true));
    timer = new ScheduledThreadPoolExecutor(1, new DefaultThreadFactory(name + "-timer", true));
    timer.setRemoveOnCancelPolicy(true);
  }

  /** Runs work when it has a slot; the future fails with {@link BusyException} if it gets none. */
  synchronized <T> CompletableFuture<T> submit(JobSpec spec, Function<CpuLease, T> work) {
    Job<T> job = new Job<>(spec, work);
    dropAbandoned();
    if (draining) {
      job.refuse(DRAINING);
    } else if (takeSlot(spec.kind())) {
      threads.execute(() -> runFrom(job));
    } else if (queue.size() < queueLimit(spec.kind())) {
      queue.add(job);
      long waitNanos = Math.min(maxWaitNanos, spec.usefulWait().toNanos());
      job.expiry = timer.schedule(() -> expire(job), waitNanos, NANOSECONDS);
    } else {
      job.refuse(FULL);
    }
    return job.result;
  }

  /** Ends the running searches with what they have, and refuses all others. */
  synchronized void drain() {
    draining = true;
    queue.forEach(job -> job.refuse(DRAINING));
    queue.clear();
  }

  boolean isDraining() {
    return draining;
  }

  synchronized int queued() {
    return queue.size();
  }

  synchronized int running() {
    return running;
  }

  @Override
  public void close() {
    drain();
    threads.shutdown();
    timer.shutdownNow();
  }

  /** Analyses leave half of the queue to moves, as they do with the slots. */
  private int queueLimit(JobKind kind) {
    return QUEUE_PER_CORE * capacity.cores() / (kind == JobKind.ANALYSIS ? 2 : 1);
  }

  private boolean takeSlot(JobKind kind) {
    boolean analysis = kind == JobKind.ANALYSIS;
    if (running == capacity.slots() || (analysis && runningAnalyses == capacity.analysisSlots())) {
      return false;
    }
    running++;
    runningAnalyses += analysis ? 1 : 0;
    return true;
  }

  private void runFrom(Job<?> first) {
    Job<?> job = first;
    while (job != null) {
      Runnable delivery = job.run();
      // The slot is free before the client hears, so its next request cannot find it taken.
      job = passSlotOn(job.spec.kind());
      delivery.run();
    }
  }

  private synchronized @Nullable Job<?> passSlotOn(JobKind finished) {
    running--;
    runningAnalyses -= finished == JobKind.ANALYSIS ? 1 : 0;
    dropAbandoned();
    for (Iterator<Job<?>> waiting = queue.iterator(); waiting.hasNext(); ) {
      Job<?> job = waiting.next();
      if (takeSlot(job.spec.kind())) {
        waiting.remove();
        job.cancelExpiry();
        return job;
      }
    }
    return null;
  }

  /** A job whose client has left would keep its place, and its body, from those who still wait. */
  private void dropAbandoned() {
    for (Iterator<Job<?>> waiting = queue.iterator(); waiting.hasNext(); ) {
      Job<?> job = waiting.next();
      if (job.spec.abandoned().getAsBoolean()) {
        waiting.remove();
        job.refuse(FULL);
      }
    }
  }

  private synchronized void expire(Job<?> job) {
    if (queue.remove(job)) {
      job.refuse(FULL);
    }
  }

  private final class Job<T> {
    final JobSpec spec;
    final Function<CpuLease, T> work;
    final CompletableFuture<T> result = new CompletableFuture<>();
    @Nullable Future<?> expiry;

    Job(JobSpec spec, Function<CpuLease, T> work) {
      this.spec = spec;
      this.work = work;
    }

    /** Does the work, and returns the step that hands over its outcome. */
    Runnable run() {
      try (CpuLease lease =
          new CpuLease(spec, cores, () -> draining || spec.abandoned().getAsBoolean())) {
        T value = work.apply(lease);
        return () -> result.complete(value);
      } catch (RuntimeException | Error failure) {
        return () -> result.completeExceptionally(failure);
      }
    }

    void cancelExpiry() {
      if (expiry != null) {
        expiry.cancel(false);
      }
    }

    void refuse(String reason) {
      cancelExpiry();
      result.completeExceptionally(new BusyException(reason));
    }
  }
}
