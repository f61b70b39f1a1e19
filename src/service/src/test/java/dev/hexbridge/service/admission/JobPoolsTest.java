package dev.hexbridge.service.admission;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hexbridge.service.admission.Timing.Pace;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** How the parsing of bodies shares the cores with searches, by a clock that the tests move. */
@Timeout(30)
class JobPoolsTest {
  private static final Duration LONG = Duration.ofHours(1);

  private final AtomicLong clock = new AtomicLong();
  private final CompletableFuture<String> release = new CompletableFuture<>();
  private JobPools pools = withCores(2);

  @AfterEach
  void close() {
    release.complete("");
    pools.close();
  }

  @ParameterizedTest
  @EnumSource(names = {"BODY", "LARGE_BODY"})
  void besideASearchAParseRestsForThreeTimesItsLength(JobKind kind) {
    occupy(JobKind.MOVE);
    takeNanos(kind, 100).join();
    CompletableFuture<Long> next = takeNanos(kind, 1);
    clock.addAndGet(299);
    assertWaits(next);
    assertThat(takeNanos(JobKind.MOVE, 0).join()).as("a rest leaves its core free").isEqualTo(399);
    clock.incrementAndGet();
    assertThat(next.join()).isEqualTo(401);
  }

  @Test
  void aParseThatFailsRestsTooUntilTheSearchesEnd() {
    occupy(JobKind.ANALYSIS);
    CompletableFuture<Long> failed =
        submit(
            JobKind.LARGE_BODY,
            lease -> {
              clock.addAndGet(100);
              throw new IllegalArgumentException();
            });
    CompletableFuture<Long> next = takeNanos(JobKind.LARGE_BODY, 0);
    await().until(failed::isCompletedExceptionally);
    assertWaits(next);
    release.complete("");
    assertThat(next.join()).isEqualTo(100);
  }

  @Test
  void largeBodiesGoOneAtATimeAndHoldUpNothingElse() {
    occupy(JobKind.LARGE_BODY);
    assertWaits(takeNanos(JobKind.LARGE_BODY, 0));
    assertThat(takeNanos(JobKind.BODY, 1).join()).isEqualTo(1);
    assertThat(takeNanos(JobKind.MOVE, 1).join()).isEqualTo(2);
    assertThat(takeNanos(JobKind.QUICK, 1).join()).isEqualTo(3);
  }

  @Test
  void aParseTakesACoreFromTheSearches() {
    occupy(JobKind.LARGE_BODY);
    occupy(JobKind.MOVE);
    assertWaits(takeNanos(JobKind.MOVE, 0));
  }

  @Test
  void aParseNeverTakesTheOnlyCore() {
    pools.close();
    pools = withCores(1);
    occupy(JobKind.LARGE_BODY);
    assertThat(takeNanos(JobKind.MOVE, 1).join()).isEqualTo(1);
  }

  private JobPools withCores(int cores) {
    return new JobPools(Capacity.of(cores, 512 << 20, 64), LONG, clock::get);
  }

  /** Starts work that keeps its core until {@link #release}. */
  private void occupy(JobKind kind) {
    CompletableFuture<Boolean> started = new CompletableFuture<>();
    CompletableFuture<String> work =
        submit(
            kind,
            lease -> {
              started.complete(true);
              return release.join();
            });
    started.join();
    assertThat(work).isNotDone();
  }

  /** Returns the clock's reading at the end of some work. */
  private CompletableFuture<Long> takeNanos(JobKind kind, long nanos) {
    return submit(kind, lease -> clock.addAndGet(nanos));
  }

  private <T> CompletableFuture<T> submit(JobKind kind, Function<CpuLease, T> work) {
    return pools.submit(
        new JobSpec(kind, System.nanoTime(), new Timing(Pace.FIXED_WORK, LONG), () -> false), work);
  }

  private static void assertWaits(CompletableFuture<?> work) {
    await().during(Duration.ofMillis(50)).until(() -> !work.isDone());
  }
}
