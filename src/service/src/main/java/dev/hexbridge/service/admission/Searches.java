package dev.hexbridge.service.admission;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.LongPredicate;
import java.util.function.LongSupplier;

/** Runs moves and analyses, and decides from the load how much thought each gets. */
final class Searches implements AutoCloseable {
  private final Capacity capacity;
  private final Cores cores;
  private final JobPool moves;
  private final JobPool analyses;
  private final SearchMemory memory;
  private final ThoughtShare thoughtShare;

  Searches(Capacity capacity, Cores cores, Duration maxWait, LongSupplier nanoClock) {
    this.capacity = capacity;
    this.cores = cores;
    moves = new JobPool("move", capacity.moveSlots(), capacity.queue(), maxWait);
    analyses = new JobPool("analysis", capacity.analysisSlots(), capacity.queue() / 2, maxWait);
    memory = new SearchMemory(capacity);
    thoughtShare = new ThoughtShare(nanoClock);
  }

  <T> CompletableFuture<T> submit(JobSpec spec, Function<CpuLease, T> work) {
    if (spec.kind() == JobKind.MOVE && isCrowded()) {
      thoughtShare.noteCrowding();
    }
    JobPool pool = spec.kind() == JobKind.MOVE ? moves : analyses;
    BooleanSupplier stopped = () -> pool.isDraining() || spec.abandoned().getAsBoolean();
    return pool.submit(
        spec,
        () -> {
          try (SearchMemory.Account account = memory.open(spec.kind());
              CpuLease lease = new CpuLease(spec, cores, allowance(spec, account), stopped)) {
            return work.apply(lease);
          }
        });
  }

  int running() {
    return moves.running() + analyses.running();
  }

  int queued() {
    return moves.queued() + analyses.queued();
  }

  double thoughtShare() {
    return thoughtShare.current();
  }

  int chargedMib() {
    return memory.chargedMib();
  }

  void drain() {
    moves.drain();
    analyses.drain();
  }

  boolean isDraining() {
    return moves.isDraining();
  }

  @Override
  public void close() {
    moves.close();
    analyses.close();
  }

  /** Tells whether another move would find no slot, or the moves leave analyses no core. */
  private boolean isCrowded() {
    int moving = moves.running();
    return moving == capacity.moveSlots() || (moving >= capacity.cores() && analyses.running() > 0);
  }

  private Allowance allowance(JobSpec spec, SearchMemory.Account account) {
    Timing timing = spec.timing();
    long thoughtNanos = timing.thought().toNanos();
    long wallNanos =
        switch (timing.pace()) {
          case TIMED, FIXED_WORK, PATIENT -> timing.time().toNanos();
          case ELASTIC ->
              Math.max(
                  timing.floorOnSharedCore().toNanos(), (long) (thoughtNanos * thoughtShare()));
          case STRETCHED -> (long) (thoughtNanos * analysesPerCore());
        };
    LongPredicate isSpent =
        switch (timing.pace()) {
          case TIMED, FIXED_WORK, STRETCHED -> cpuNanos -> false;
          case ELASTIC ->
              cpuNanos -> cpuNanos >= timing.floor().toNanos() && moves.shouldMakeRoom(spec);
          case PATIENT -> cpuNanos -> cpuNanos >= thoughtNanos;
        };
    return new Allowance(Duration.ofNanos(wallNanos), isSpent, account::covers);
  }

  /** Returns how many times slower an analysis is now than on a core of its own. */
  private double analysesPerCore() {
    double leastCores = (double) capacity.cores() / Cores.TURNS_PER_ANALYSIS_TURN;
    double coresLeft = Math.max(Math.min(1, leastCores), capacity.cores() - moves.running());
    return Math.max(1, analyses.running() / coresLeft);
  }
}
