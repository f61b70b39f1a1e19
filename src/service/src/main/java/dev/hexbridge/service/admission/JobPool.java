package dev.hexbridge.service.admission;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.netty.util.concurrent.DefaultThreadFactory;
import java.time.Duration;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A fixed number of slots, and a bounded queue in which work waits only while that is useful. The
 * job that would be refused soonest goes first.
 */
final class JobPool implements AutoCloseable {
  private static final String FULL =
      "Every core is busy, so this request could not be answered well in its time. Send it again"
          + " in a moment.";
  private static final String DRAINING =
      "This server is shutting down. Send the request again in a moment.";

  private final int slots;
  private final int queueLimit;
  private final long maxWaitNanos;
  private final ExecutorService threads;
  private final ScheduledThreadPoolExecutor timer;
  private final Queue<Job<?>> queue =
      new PriorityQueue<>((one, other) -> Long.signum(one.expiryNanos - other.expiryNanos));
  private final Set<JobSpec> makingRoom = Collections.newSetFromMap(new IdentityHashMap<>());
  private int running;
  private volatile boolean draining;

  JobPool(String name, int slots, int queueLimit, Duration maxWait) {
    this.slots = slots;
    this.queueLimit = queueLimit;
    maxWaitNanos = maxWait.toNanos();
    threads = Executors.newFixedThreadPool(slots, new DefaultThreadFactory(name, true));
    timer = new ScheduledThreadPoolExecutor(1, new DefaultThreadFactory(name + "-timer", true));
    timer.setRemoveOnCancelPolicy(true);
  }

  /** Runs work when it has a slot; the future fails with {@link BusyException} if it gets none. */
  synchronized <T> CompletableFuture<T> submit(JobSpec spec, Supplier<T> work) {
    long waitNanos = spec.timing().usefulWaitNanos(maxWaitNanos);
    Job<T> job = new Job<>(spec, work, System.nanoTime() + waitNanos);
    dropAbandoned();
    if (draining) {
      job.refuse(DRAINING);
    } else if (running < slots) {
      running++;
      threads.execute(() -> runFrom(job));
    } else if (queue.size() < queueLimit) {
      queue.add(job);
      job.expiry = timer.schedule(() -> expire(job), waitNanos, NANOSECONDS);
    } else {
      job.refuse(FULL);
    }
    return job.result;
  }

  /** Tells a running job whether to end for one that waits. Each that waits displaces only one. */
  synchronized boolean shouldMakeRoom(JobSpec spec) {
    if (queue.size() > makingRoom.size()) {
      makingRoom.add(spec);
    }
    return makingRoom.contains(spec);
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

  private void runFrom(Job<?> first) {
    Job<?> job = first;
    while (job != null) {
      Runnable delivery = job.run();
      // The slot is free before the client hears, so its next request cannot find it taken.
      job = passSlotOn(job.spec);
      delivery.run();
    }
  }

  private synchronized @Nullable Job<?> passSlotOn(JobSpec finished) {
    makingRoom.remove(finished);
    dropAbandoned();
    Job<?> next = queue.poll();
    if (next == null) {
      running--;
    } else {
      next.cancelExpiry();
    }
    return next;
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

  private static final class Job<T> {
    final JobSpec spec;
    final Supplier<T> work;
    final long expiryNanos;
    final CompletableFuture<T> result = new CompletableFuture<>();
    @Nullable Future<?> expiry;

    Job(JobSpec spec, Supplier<T> work, long expiryNanos) {
      this.spec = spec;
      this.work = work;
      this.expiryNanos = expiryNanos;
    }

    /** Does the work, and returns the step that hands over its outcome. */
    Runnable run() {
      try {
        T value = work.get();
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
