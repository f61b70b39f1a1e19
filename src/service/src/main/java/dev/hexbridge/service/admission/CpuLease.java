package dev.hexbridge.service.admission;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.hexbridge.answers.SearchTimes;
import dev.hexbridge.core.search.Limits;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/**
 * An admitted job's hold on a core. It belongs to the job's thread.
 *
 * <p>Searches take turns at their yield points. Leaving that to the operating system would run more
 * threads than a container's CPU quota has cores; the kernel then stops the whole process for tens
 * of milliseconds, cheap calls and deadlines included.
 */
public final class CpuLease implements SearchTimes, AutoCloseable {
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
  private static final long SLICE_NANOS = MILLISECONDS.toNanos(5);
  private static final long IDLE_POLL_NANOS = MILLISECONDS.toNanos(1);

  /** Kept back for ending the search and writing the answer. */
  private static final long MARGIN_NANOS = MILLISECONDS.toNanos(2);

  private final long startCpuNanos = THREADS.getCurrentThreadCpuTime();
  private final JobSpec spec;
  private final Cores cores;
  private final Allowance allowance;
  private final BooleanSupplier stopped;
  private long deadlineNanos;
  private long waitedNanos;
  private long sliceStartNanos;
  private boolean holdsCore;
  private boolean spent;

  CpuLease(JobSpec spec, Cores cores, Allowance allowance, BooleanSupplier stopped) {
    this.spec = spec;
    this.cores = cores;
    this.allowance = allowance;
    this.stopped = stopped;
    long timeNanos = spec.timing().time().toNanos();
    deadlineNanos = spec.arrivalNanos() + timeNanos - Math.min(MARGIN_NANOS, timeNanos / 10);
    startSlice(cores.acquire(spec.kind(), deadlineNanos), spec.arrivalNanos());
    deadlineNanos = sliceStartNanos + Math.min(nanosLeft(), allowance.wallTime().toNanos());
  }

  /** Returns a request's limits with the time that is left, and with the taking of turns. */
  public Limits bound(Limits asked) {
    return asked
        .withTime(Duration.ofNanos(nanosLeft()))
        .withCancellation(() -> spent || stopped.getAsBoolean())
        .withYieldPoint(this::takeTurns);
  }

  /** Returns the time since the request arrived. */
  @Override
  public Duration elapsed() {
    return Duration.ofNanos(System.nanoTime() - spec.arrivalNanos());
  }

  /** Returns the part of {@link #elapsed} spent off a core: in the queue, or between turns. */
  @Override
  public Duration waited() {
    return Duration.ofNanos(waitedNanos);
  }

  /** Returns the CPU time that the job has had, as the operating system counts it. */
  @Override
  public Duration cpuTime() {
    return Duration.ofNanos(THREADS.getCurrentThreadCpuTime() - startCpuNanos);
  }

  /** Leaves the core to others for as long as a condition holds. */
  void idleWhile(BooleanSupplier condition) {
    if (condition.getAsBoolean()) {
      long sinceNanos = System.nanoTime();
      close();
      while (condition.getAsBoolean()) {
        LockSupport.parkNanos(IDLE_POLL_NANOS);
      }
      startSlice(cores.acquire(spec.kind(), deadlineNanos), sinceNanos);
    }
  }

  @Override
  public void close() {
    if (holdsCore) {
      holdsCore = false;
      cores.release(spec.kind());
    }
  }

  private void takeTurns() {
    long now = System.nanoTime();
    if (spent || now - sliceStartNanos < SLICE_NANOS) {
      return;
    }
    long cpuNanos = cpuTime().toNanos();
    spent = allowance.isSpent().test(cpuNanos);
    if (holdsCore && !spent && !stopped.getAsBoolean()) {
      startSlice(cores.takeTurns(spec.kind(), deadlineNanos), now);
      idleWhile(() ->
          !allowance.hasMemory().test(cpuNanos) && nanosLeft() > 0 && !stopped.getAsBoolean());
    }
  }

  /** At its deadline a search goes on without a core, since all it has left to do is answer. */
  private void startSlice(boolean onCore, long waitingSinceNanos) {
    holdsCore = onCore;
    sliceStartNanos = System.nanoTime();
    waitedNanos += sliceStartNanos - waitingSinceNanos;
  }

  private long nanosLeft() {
    return Math.max(0, deadlineNanos - System.nanoTime());
  }
}
