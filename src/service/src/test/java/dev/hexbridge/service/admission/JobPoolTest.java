package dev.hexbridge.service.admission;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hexbridge.core.search.Limits;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(30)
class JobPoolTest {
  private static final Duration LONG = Duration.ofHours(1);
  private static final long MIB = 1 << 20;

  private final JobPool pool =
      new JobPool("test", new Capacity(1, 2), new Semaphore(1, true), LONG);
  private final AtomicBoolean clientsLeft = new AtomicBoolean();

  @AfterEach
  void close() {
    pool.close();
  }

  @Test
  void capacityFollowsCoresAndMemory() {
    assertThat(Capacity.of(1, 512 * MIB, 64).slots()).isEqualTo(2);
    assertThat(Capacity.of(16, 512 * MIB, 64).slots()).isEqualTo(4);
    assertThat(Capacity.of(16, 512 * MIB, 128).slots()).isEqualTo(2);
    assertThatThrownBy(() -> Capacity.of(2, 128 * MIB, 64)).hasMessageContaining("-Xmx");
  }

  @Test
  void queuedWorkRunsWhenASlotIsFree() {
    fillBothSlots();
    CompletableFuture<Duration> queued =
        pool.submit(
            new JobSpec(JobKind.MOVE, System.nanoTime(), LONG, true, () -> false),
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
            new JobSpec(JobKind.MOVE, System.nanoTime(), LONG, true, () -> true), CpuLease::waited);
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
  void analysesLeaveASlotAndRoomInTheQueueToMoves() {
    for (int analysis = 0; analysis <= JobPool.QUEUE_PER_CORE / 2; analysis++) {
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
                BooleanSupplier cancelled = lease.bound(Limits.none()).cancelled();
                int most = 0;
                for (int node = 0; node < 100 && !cancelled.getAsBoolean(); node++) {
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
  void aFailureFreesItsSlotAndCore() {
    for (int search = 0; search < 3; search++) {
      assertThat(pool.submit(spec(JobKind.MOVE, LONG), lease -> List.of().get(0)))
          .failsWithin(10, SECONDS)
          .withThrowableThat()
          .withCauseInstanceOf(IndexOutOfBoundsException.class);
    }
    assertThat(pool.running()).isZero();
  }

  @Test
  void drainingEndsRunningWorkAndRefusesTheRest() {
    List<CompletableFuture<String>> running =
        List.of(endless(JobKind.MOVE), endless(JobKind.ANALYSIS));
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
          BooleanSupplier cancelled = lease.bound(Limits.none()).cancelled();
          while (!cancelled.getAsBoolean()) {
            Thread.onSpinWait();
          }
          return "best so far";
        });
  }

  private JobSpec spec(JobKind kind, Duration time) {
    return new JobSpec(kind, System.nanoTime(), time, true, clientsLeft::get);
  }

  private static void assertRefused(CompletableFuture<?> work) {
    assertThatThrownBy(work::join).hasCauseInstanceOf(BusyException.class);
  }
}
