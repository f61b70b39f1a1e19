package dev.hexbridge.training;

import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.search.Evaluator;
import dev.hexbridge.core.search.mcts.LeafBatch;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** Makes training rows on one thread. */
final class SelfPlay {
  /** Enough to fill a batch, and few enough that it stays in the cache. */
  private static final int GAMES_AT_ONCE = 3;

  private final Curriculum curriculum;
  private final SplittableRandom random;
  private final LeafBatch batch;
  private final OpeningSampler openings;

  SelfPlay(Evaluator network, Curriculum curriculum, long seed) {
    this.curriculum = curriculum;
    this.random = new SplittableRandom(seed);
    this.batch = new LeafBatch(network, random.nextLong());
    this.openings = new OpeningSampler(network, random);
  }

  /** Plays a few whole games on one size of board. */
  List<Row> play() {
    Size size = curriculum.size(random);
    List<SelfPlayGame> games = new ArrayList<>();
    for (Position opening : openings.draw(size, GAMES_AT_ONCE)) {
      games.add(new SelfPlayGame(opening, curriculum.visits(), batch, random));
    }
    List<Row> rows = new ArrayList<>();
    while (!games.isEmpty()) {
      batch.run();
      for (int game = games.size() - 1; game >= 0; game--) {
        List<Row> finished = games.get(game).advance();
        if (finished != null) {
          games.remove(game);
          rows.addAll(finished);
        }
      }
    }
    return rows;
  }
}
