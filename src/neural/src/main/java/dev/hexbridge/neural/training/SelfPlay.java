package dev.hexbridge.neural.training;

import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.search.Evaluator;
import dev.hexbridge.core.search.mcts.Batch;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** Makes training rows on one thread. */
final class SelfPlay {
  /** Enough to fill a batch, and few enough that it stays in the cache. */
  private static final int GAMES_AT_ONCE = 4;

  private SelfPlay() {}

  /** Plays whole games until they have given at least the rows wanted. */
  static List<Row> play(Evaluator evaluator, Curriculum curriculum, int wanted, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Batch batch = new Batch(evaluator, 0, 1, random.nextLong());
    List<Row> rows = new ArrayList<>();
    while (rows.size() < wanted) {
      Size size = curriculum.size(random);
      List<SelfPlayGame> games = new ArrayList<>();
      for (int game = 0; game < GAMES_AT_ONCE; game++) {
        games.add(
            new SelfPlayGame(
                Openings.draw(size, evaluator, random), curriculum.visits(), batch, random));
      }
      while (!games.isEmpty()) {
        batch.run();
        for (int game = games.size() - 1; game >= 0; game--) {
          if (games.get(game).advance()) {
            rows.addAll(games.remove(game).rows());
          }
        }
      }
    }
    return rows;
  }
}
