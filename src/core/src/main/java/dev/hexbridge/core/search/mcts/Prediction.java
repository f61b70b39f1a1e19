package dev.hexbridge.core.search.mcts;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.search.Evaluator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The network's opinion of a position, with no search. */
public final class Prediction {
  /** How many positions a network on the processor is best given at once. */
  public static final int BATCH_SIZE = 16;

  private final SearchNode node;

  private Prediction(Position position) {
    this.node = new SearchNode(position);
  }

  /** Evaluates positions that each have an empty cell. */
  public static List<Prediction> at(List<Position> positions, Evaluator evaluator, long seed) {
    return at(positions, evaluator, BATCH_SIZE, seed);
  }

  /** The same, for an evaluator that is best given so many positions at once. */
  public static List<Prediction> at(
      List<Position> positions, Evaluator evaluator, int batchSize, long seed) {
    LeafBatch batch = new LeafBatch(evaluator, seed);
    List<Prediction> predictions = new ArrayList<>();
    for (Position position : positions) {
      Prediction prediction = new Prediction(position);
      predictions.add(prediction);
      batch.add(prediction.node, () -> {});
      if (predictions.size() % batchSize == 0) {
        batch.run();
      }
    }
    batch.run();
    return predictions;
  }

  /** Returns the likeliest move. */
  public Cell move() {
    return node.move(0);
  }

  /** Returns the mover's prospects, from -1 to 1. */
  public float value() {
    return node.estimate;
  }

  /** Returns each empty cell's probability of being the best move, row by row. */
  public Map<Cell, Double> policy() {
    Map<Cell, Double> policy = new LinkedHashMap<>();
    node.position.emptyCells().forEach(cell -> policy.put(cell, 0.0));
    for (int edge = 0; edge < node.edges.length; edge++) {
      policy.put(node.move(edge), (double) node.prior(edge));
    }
    return Collections.unmodifiableMap(policy);
  }
}
