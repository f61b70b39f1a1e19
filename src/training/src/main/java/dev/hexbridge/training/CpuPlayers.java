package dev.hexbridge.training;

import dev.hexbridge.core.search.Evaluator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.IntStream;

/**
 * One network's games, played while the learner makes the next network. The learner's cores join in
 * when it has finished, so that no core waits and none is shared.
 */
final class Generation {
  private final Evaluator network;
  private final Curriculum curriculum;
  private final long wantedRows;
  private final CompletableFuture<?> learning;
  private final List<Row> rows = Collections.synchronizedList(new ArrayList<>());

  Generation(
      Evaluator network, Curriculum curriculum, long wantedRows, CompletableFuture<?> learning) {
    this.network = network;
    this.curriculum = curriculum;
    this.wantedRows = wantedRows;
    this.learning = learning;
  }

  /** Plays until there are enough rows and the learner has finished. */
  List<Row> play(Training.Settings settings, Executor executor) {
    CompletableFuture<?> now = CompletableFuture.completedFuture(null);
    CompletableFuture.allOf(
            IntStream.range(0, settings.threads())
                .mapToObj(core -> core < settings.learnerThreads() ? learning : now)
                .map(free -> free.thenRunAsync(this::playOnOneCore, executor))
                .toArray(CompletableFuture<?>[]::new))
        .join();
    return rows;
  }

  private void playOnOneCore() {
    SelfPlay selfPlay = new SelfPlay(network, curriculum, new SplittableRandom().nextLong());
    while (rows.size() < wantedRows || !learning.isDone()) {
      rows.addAll(selfPlay.play());
    }
  }
}
