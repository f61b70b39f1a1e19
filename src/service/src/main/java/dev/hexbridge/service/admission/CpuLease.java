package dev.hexbridge.service.admission;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.hexbridge.core.search.Limits;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/**
 * An admitted job's hold on a core. It belongs to the job's thread.
 *
 * <p>Searches take turns at their yield points. Leaving that to the operating system would run more
 * threads than a container's CPU quota has cores; the kernel then stops the whole process for tens
 * of milliseconds, cheap calls and deadlines included.
 */
public final class CpuLease implements AutoCloseable {
  private static final long SLICE_NANOS = MILLISECONDS.toNanos(5);
  private static final long IDLE_POLL_NANOS = MILLISECONDS.toNanos(1);

  /** Kept back for ending the search and writing the answer. */
  private static final long MARGIN_NANOS = MILLISECONDS.toNanos(2);

  private final JobSpec spec;
  private final Semaphore cores;
  private final BooleanSupplier stopped;
  private final long deadlineNanos;
  private long waitedNanos;
  private long sliceStartNanos;
  private boolean holdsCore;

  CpuLease(JobSpec spec, Semaphore cores, BooleanSupplier stopped) {
    this.spec = spec;
    this.cores = cores;
    this.stopped = stopped;
    long timeNanos = spec.time().toNanos();
    deadlineNanos = spec.arrivalNanos() + timeNanos - Math.min(MARGIN_NANOS, timeNanos / 10);
    awaitCore(spec.arrivalNanos());
  }

  /** Returns a request's limits with the time that is left, and with the taking of turns. */
  public Limits bound(Limits asked) {
    Duration left = Duration.ofNanos(Math.max(0, deadlineNanos - System.nanoTime()));
    return asked.withTime(left).withCancellation(stopped).withYieldPoint(this::takeTurns);
  }

  /** Returns the time since the request arrived. */
  public Duration elapsed() {
    return Duration.ofNanos(System.nanoTime() - spec.arrivalNanos());
  }

  /** Returns the part of {@link #elapsed} spent off a core: in the queue, or between turns. */
  public Duration waited() {
    return Duration.ofNanos(waitedNanos);
  }

  /** Leaves the core to others for as long as a condition holds. */
  void idleWhile(BooleanSupplier condition) {
    if (condition.getAsBoolean()) {
      long sinceNanos = System.nanoTime();
      close();
      while (condition.getAsBoolean()) {
        LockSupport.parkNanos(IDLE_POLL_NANOS);
      }
      awaitCore(sinceNanos);
    }
  }

  @Override
  public void close() {
    if (holdsCore) {
      holdsCore = false;
      cores.release();
    }
  }

  private void takeTurns() {
    if (holdsCore && cores.hasQueuedThreads()) {
      long now = System.nanoTime();
      if (now - sliceStartNanos >= SLICE_NANOS) {
        close();
        awaitCore(now);
      }
    }
  }

  /** At its deadline a search goes on without a core, since all it has left to do is answer. */
  private void awaitCore(long sinceNanos) {
    try {
      holdsCore = cores.tryAcquire(deadlineNanos - System.nanoTime(), NANOSECONDS);
    } catch (InterruptedException interruption) {
      Thread.currentThread().interrupt();
    }
    sliceStartNanos = System.nanoTime();
    waitedNanos += sliceStartNanos - sinceNanos;
  }
}
