package dev.hexbridge.core.dial;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.search.Evaluator;
import dev.hexbridge.core.search.mcts.InputPlanes;
import dev.hexbridge.core.search.mcts.MoverView;
import java.util.List;
import java.util.SplittableRandom;

/** What the network makes of an unfinished position. */
final class Opinion {
  /** Asks the network, and shows it either end of the board, so that its errors average out. */
  static final class Source {
    private final Evaluator network;
    private final SplittableRandom random;
    private final InputPlanes inputPlanes = new InputPlanes();

    Source(Evaluator network, SplittableRandom random) {
      this.network = network;
      this.random = random;
    }

    Opinion on(Position position) {
      MoverView view = new MoverView(position, random.nextBoolean());
      int area = position.size().area();
      byte[] planes = new byte[area * Evaluator.PLANES];
      float[] logits = new float[area];
      float[] logOdds = new float[1];
      inputPlanes.write(view, planes, 0);
      network.evaluate(view.size(), 1, planes, logits, logOdds);
      List<Cell> cells = position.emptyCells();
      return new Opinion(
          cells,
          cells.stream().mapToDouble(cell -> logits[view.index(cell)]).toArray(),
          StrictMath.tanh(logOdds[0] / 2));
    }
  }

  /** The empty cells. */
  final List<Cell> cells;

  /** For each of them, the logarithm of its odds of being the best move, plus any constant. */
  final double[] logits;

  /** The mover's prospects, from -1 to 1. */
  final double value;

  Opinion(List<Cell> cells, double[] logits, double value) {
    this.cells = cells;
    this.logits = logits;
    this.value = value;
  }

  /** Returns the cell with the highest logit. */
  Cell favourite() {
    int best = 0;
    for (int index = 1; index < logits.length; index++) {
      best = logits[index] > logits[best] ? index : best;
    }
    return cells.get(best);
  }

  /** Returns this opinion with other logits. */
  Opinion withLogits(double[] newLogits) {
    return new Opinion(cells, newLogits, value);
  }
}
