package dev.hexbridge.training;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** The playing half of a run. */
interface Players extends AutoCloseable {
  /**
   * Plays with the run's latest network, until there are enough rows and the learner has finished.
   */
  List<Row> play(Curriculum curriculum, long wantedRows, CompletableFuture<?> learning)
      throws IOException;

  @Override
  default void close() throws IOException {}
}
