package dev.hexbridge.training;

import dev.hexbridge.neural.Network;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.IntStream;

/**
 * Plays one network's games while the learner makes the next network. The learner's cores join in
 * when it has finished, so that no core waits and none is shared.
 */
record CpuPlayers(Training.Settings settings, Executor executor) implements Players {
  @Override
  public List<Row> play(Curriculum curriculum, long wantedRows, CompletableFuture<?> learning) {
    List<Row> rows = Collections.synchronizedList(new ArrayList<>());
    try (Network network = Network.load(settings.networkFile())) {
      Runnable playOnOneCore =
          () -> {
            SelfPlay games = new SelfPlay(network, curriculum, new SplittableRandom().nextLong());
            while (rows.size() < wantedRows || !learning.isDone()) {
              rows.addAll(games.play());
            }
          };
      CompletableFuture<?> now = CompletableFuture.completedFuture(null);
      CompletableFuture.allOf(
              IntStream.range(0, settings.threads())
                  .mapToObj(core -> core < settings.learnerThreads() ? learning : now)
                  .map(free -> free.thenRunAsync(playOnOneCore, executor))
                  .toArray(CompletableFuture<?>[]::new))
          .join();
    }
    return rows;
  }
}
