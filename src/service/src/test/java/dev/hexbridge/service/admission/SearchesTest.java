package dev.hexbridge.service.admission;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.budget.Budget;
import dev.hexbridge.service.admission.Timing.Pace;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(30)
class SearchesTest {
  private static final Duration LONG = Duration.ofHours(1);
  private static final long MIB = 1 << 20;

  private final Capacity capacity = Capacity.of(1, 512 * MIB, 64);
  private final AtomicLong clock = new AtomicLong();
  private final Searches pool = new Searches(capacity, new Cores(1), LONG, clock::get);
  private final AtomicBoolean clientsLeft = new AtomicBoolean();

  @AfterEach
  void close() {
    pool.close();
  }

  @Test
  void capacityFollowsCoresAndMemory() {
    assertThat(Capacity.of(1, 512 * MIB, 64).moveSlots()).isEqualTo(2);
    assertThat(Capacity.of(16, 512 * MIB, 64).moveSlots()).isEqualTo(4);
    assertThat(Capacity.of(16, 512 * MIB, 128).moveSlots()).isEqualTo(2);
    assertThatThrownBy(() -> Capacity.of(2, 128 * MIB, 64)).hasMessageContaining("-Xmx");
  }

  @Test
  void queuedWorkRunsWhenASlotIsFree() {
    fillBothSlots();
    CompletableFuture<Duration> queued =
        pool.submit(
            new JobSpec(JobKind.MOVE, System.nanoTime(), new Timing(Pace.TIMED, LONG), () -> false),
            CpuLease::waited);
    assertThat(pool.queued()).isEqualTo(1);
    clientsLeft.set(true);
    assertThat(queued.join()).isPositive();
  }

  @Test
  void workWhoseClientHasLeftGivesUpItsPlace() {
    fillBothSlots();
    CompletableFuture<Duration> left =
        pool.submit(
            new JobSpec(JobKind.MOVE, System.nanoTime(), new Timing(Pace.TIMED, LONG), () -> true),
            CpuLease::waited);
    assertThat(endless(JobKind.MOVE)).isNotDone();
    assertThat(pool.queued()).isEqualTo(1);
    assertRefused(left);
  }

  @Test
  void refusesWorkThatHasWaitedForAFifthOfItsTime() {
    fillBothSlots();
    assertRefused(pool.submit(spec(JobKind.MOVE, Duration.ofMillis(50)), CpuLease::waited));
    assertThat(pool.queued()).isZero();
  }

  @Test
  void analysesAreBoundedAndLeaveTheSlotsOfMovesFree() {
    for (int analysis = 0; analysis < capacity.analysisSlots() + capacity.queue() / 2; analysis++) {
      assertThat(endless(JobKind.ANALYSIS)).isNotDone();
    }
    assertRefused(endless(JobKind.ANALYSIS));
    assertThat(pool.submit(spec(JobKind.MOVE, LONG), lease -> "a1").join()).isEqualTo("a1");
  }

  @Test
  void noMoreSearchesComputeAtOnceThanThereAreCores() {
    AtomicInteger computing = new AtomicInteger();
    List<CompletableFuture<Integer>> mostSeen = new ArrayList<>();
    for (int search = 0; search < 4; search++) {
      mostSeen.add(
          pool.submit(
              spec(JobKind.MOVE, LONG),
              lease -> {
                Budget budget = new Budget(lease.bound(Limits.none()), 1);
                int most = 0;
                for (int node = 0; node < 100 && budget.tryNode(); node++) {
                  most = Math.max(most, computing.incrementAndGet());
                  LockSupport.parkNanos(200_000);
                  computing.decrementAndGet();
                }
                return most;
              }));
    }
    assertThat(mostSeen).map(CompletableFuture::join).containsOnly(1);
  }

  @Test
  void aCrowdShortensOnlyMovesWithNoLimitAndOnlyForAWhile() {
    Timing elastic = new Timing(Pace.ELASTIC, LONG);
    assertThat(plannedTime(JobKind.MOVE, elastic)).isGreaterThan(Duration.ofMinutes(59));
    List<CompletableFuture<String>> crowd =
        Stream.generate(() -> endless(JobKind.MOVE)).limit(20).toList();
    clientsLeft.set(true);
    await().until(() -> crowd.stream().allMatch(CompletableFuture::isDone));
    clientsLeft.set(false);
    assertThat(plannedTime(JobKind.MOVE, elastic))
        .isBetween(Duration.ofMinutes(14), Duration.ofMinutes(15));
    assertThat(plannedTime(JobKind.MOVE, new Timing(Pace.TIMED, LONG)))
        .isGreaterThan(Duration.ofMinutes(59));
    clock.addAndGet(SECONDS.toNanos(7));
    assertThat(plannedTime(JobKind.MOVE, elastic)).isGreaterThan(Duration.ofMinutes(59));
  }

  @Test
  void aMoveWithNoLimitMakesRoomOnceItHasHadItsFloor() {
    Timing elastic = new Timing(Pace.ELASTIC, LONG, Duration.ofSeconds(1));
    CompletableFuture<String> explicit = endless(JobKind.MOVE);
    CompletableFuture<Duration> cpuTime =
        pool.submit(
            spec(JobKind.MOVE, elastic),
            lease -> {
              // Only the cancellation ends this, since a slow machine would reach the clock first.
              Limits limits = lease.bound(Limits.none());
              while (!limits.cancelled().getAsBoolean()) {
                limits.yieldPoint().run();
              }
              return lease.cpuTime();
            });
    assertThat(pool.submit(spec(JobKind.MOVE, LONG), lease -> "a1").join()).isEqualTo("a1");
    assertThat(cpuTime.join()).isGreaterThanOrEqualTo(Duration.ofMillis(100));
    assertThat(explicit).isNotDone();
  }

  @Test
  void anAnalysisWithNoLimitEndsLaterOnASharedCore() {
    assertThat(List.of(endless(JobKind.ANALYSIS), endless(JobKind.ANALYSIS)))
        .noneMatch(CompletableFuture::isDone);
    assertThat(
            plannedTime(JobKind.ANALYSIS, new Timing(Pace.STRETCHED, LONG, Duration.ofMinutes(1))))
        .isBetween(Duration.ofSeconds(150), Duration.ofMinutes(3));
    Duration thought = Duration.ofMillis(30);
    Timing patient = new Timing(Pace.PATIENT, LONG, thought);
    assertThat(pool.submit(spec(JobKind.ANALYSIS, patient), SearchesTest::think).join())
        .isGreaterThanOrEqualTo(thought);
  }

  @Test
  void aFailureFreesItsSlotAndCore() {
    for (int search = 0; search < 3; search++) {
      assertThat(pool.submit(spec(JobKind.MOVE, LONG), lease -> List.of().getFirst()))
          .failsWithin(10, SECONDS)
          .withThrowableThat()
          .withCauseInstanceOf(NoSuchElementException.class);
    }
    assertThat(pool.running()).isZero();
  }

  @Test
  void drainingEndsRunningWorkAndRefusesTheRest() {
    List<CompletableFuture<String>> running =
        List.of(endless(JobKind.MOVE), endless(JobKind.MOVE), endless(JobKind.ANALYSIS));
    CompletableFuture<String> queued = endless(JobKind.MOVE);
    pool.drain();
    assertThat(running).map(CompletableFuture::join).containsOnly("best so far");
    assertRefused(queued);
    assertRefused(endless(JobKind.MOVE));
  }

  private void fillBothSlots() {
    assertThat(List.of(endless(JobKind.MOVE), endless(JobKind.MOVE)))
        .noneMatch(CompletableFuture::isDone);
  }

  private CompletableFuture<String> endless(JobKind kind) {
    return pool.submit(
        spec(kind, LONG),
        lease -> {
          think(lease);
          return "best so far";
        });
  }

  /** Returns the CPU time that it got. */
  private static Duration think(CpuLease lease) {
    Budget budget = new Budget(lease.bound(Limits.none()), 1);
    while (budget.tryNode()) {
      Thread.onSpinWait();
    }
    return lease.cpuTime();
  }

  private Duration plannedTime(JobKind kind, Timing timing) {
    return pool.submit(spec(kind, timing), lease -> lease.bound(Limits.none()).time()).join();
  }

  private JobSpec spec(JobKind kind, Timing timing) {
    return new JobSpec(kind, System.nanoTime(), timing, clientsLeft::get);
  }

  private JobSpec spec(JobKind kind, Duration time) {
    return spec(kind, new Timing(Pace.TIMED, time));
  }

  private static void assertRefused(CompletableFuture<?> work) {
    assertThatThrownBy(work::join).hasCauseInstanceOf(BusyException.class);
  }
}
