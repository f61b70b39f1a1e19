package dev.hexbridge.training;

import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.search.Evaluator;
import dev.hexbridge.core.search.mcts.LeafBatch;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.SplittableRandom;

/** As many games of one size as keep a large batch full. It belongs to one thread at a time. */
final class GameBatch {
  /** The most leaves that a game adds in one turn. */
  private static final int LEAVES_A_TURN = 8;

  /** A new game needs only one leaf at first, so too many would fit. */
  private static final int MOST_NEW_GAMES = 8;

  private static final int OPENINGS_AT_ONCE = 128;

  private final Size size;
  private final int capacity;
  private final SplittableRandom random;
  private final LeafBatch batch;
  private final OpeningSampler sampler;
  private final Deque<Position> openings = new ArrayDeque<>();
  private final Deque<SelfPlayGame> games = new ArrayDeque<>();

  GameBatch(Evaluator network, Size size, int capacity, long seed) {
    this.size = size;
    this.capacity = capacity;
    this.random = new SplittableRandom(seed);
    this.batch = new LeafBatch(network, random.nextLong());
    this.sampler = new OpeningSampler(network, capacity, random);
  }

  /** Fills the batch and runs it once, and returns the rows of the games that ended. */
  List<Row> step(int visits) {
    List<Row> rows = new ArrayList<>();
    int ready = games.size();
    for (int turn = 0; turn < ready + MOST_NEW_GAMES && hasRoom(); turn++) {
      SelfPlayGame game = turn < ready ? games.remove() : newGame(visits);
      List<Row> finished = game.advance();
      if (finished == null) {
        games.add(game);
      } else {
        rows.addAll(finished);
      }
    }
    batch.run();
    return rows;
  }

  private boolean hasRoom() {
    return batch.size() + LEAVES_A_TURN <= capacity;
  }

  private SelfPlayGame newGame(int visits) {
    if (openings.isEmpty()) {
      openings.addAll(sampler.draw(size, OPENINGS_AT_ONCE));
    }
    return new SelfPlayGame(openings.remove(), visits, batch, random);
  }
}
