package dev.hexbridge.service.admission;

import static java.util.concurrent.TimeUnit.HOURS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(30)
class CoresTest {
  private final long never = System.nanoTime() + HOURS.toNanos(1);

  @Test
  void aMoveKeepsFourTurnsInFiveFromAnAnalysis() {
    Cores cores = new Cores(1);
    assertThat(cores.acquire(JobKind.MOVE, never)).isTrue();
    CompletableFuture<Boolean> analysis = queueAnalysis(cores);
    for (int turn = 0; turn < 4; turn++) {
      assertThat(cores.takeTurns(JobKind.MOVE, System.nanoTime())).isTrue();
    }
    assertThat(cores.takeTurns(JobKind.MOVE, System.nanoTime())).isFalse();
    assertThat(analysis.join()).isTrue();
  }

  @Test
  void aMoveKeepsEveryTurnWhileAnalysesHaveAnotherCore() {
    Cores cores = new Cores(2);
    assertThat(cores.acquire(JobKind.MOVE, never) && cores.acquire(JobKind.ANALYSIS, never))
        .isTrue();
    CompletableFuture<Boolean> analysis = queueAnalysis(cores);
    for (int turn = 0; turn < 20; turn++) {
      assertThat(cores.takeTurns(JobKind.MOVE, System.nanoTime())).isTrue();
    }
    cores.release(JobKind.MOVE);
    assertThat(analysis.join()).isTrue();
  }

  private CompletableFuture<Boolean> queueAnalysis(Cores cores) {
    CompletableFuture<Boolean> analysis =
        CompletableFuture.supplyAsync(() -> cores.acquire(JobKind.ANALYSIS, never));
    await().until(() -> cores.waiting() == 1);
    return analysis;
  }
}
