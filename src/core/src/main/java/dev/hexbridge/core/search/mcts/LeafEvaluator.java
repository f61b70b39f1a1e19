package dev.hexbridge.core.search.mcts;

import static dev.hexbridge.core.search.Evaluator.PLANES;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.search.Evaluator;
import dev.hexbridge.core.search.mcts.LeafBatch.Leaf;
import java.util.List;

/** One thread's way from leaves through the network to their edges and values. */
final class LeafEvaluator {
  private final Evaluator evaluator;
  private final float leastShare;
  private final float temperature;
  private final InputPlanes inputPlanes = new InputPlanes();
  private final int[] bits = new int[Size.MAX * Size.MAX];
  private final float[] weights = new float[bits.length];
  private byte[] planes = {};
  private float[] logits = {};
  private float[] values = {};

  LeafEvaluator(Evaluator evaluator, float leastShare, float temperature) {
    this.evaluator = evaluator;
    this.leastShare = leastShare;
    this.temperature = temperature;
  }

  /** Evaluates leaves that the network sees at one size. It touches no other node. */
  void evaluate(List<Leaf> leaves) {
    Size size = leaves.getFirst().view().size();
    int count = leaves.size();
    int area = size.area();
    if (logits.length < count * area || values.length < count) {
      planes = new byte[count * area * PLANES];
      logits = new float[count * area];
      values = new float[count];
    }
    for (int slot = 0; slot < count; slot++) {
      inputPlanes.write(leaves.get(slot).view(), planes, slot * area * PLANES);
    }
    evaluator.evaluate(size, count, planes, logits, values);
    for (int slot = 0; slot < count; slot++) {
      expand(leaves.get(slot), slot * area, (float) Math.tanh(values[slot] / 2));
    }
  }

  private void expand(Leaf leaf, int offset, float value) {
    Position position = leaf.node().position;
    Size size = position.size();
    int legal = 0;
    float highest = Float.NEGATIVE_INFINITY;
    for (int row = 0; row < size.height(); row++) {
      long taken = position.row(Colour.RED, row) | position.row(Colour.BLUE, row);
      for (long left = ~taken & ((1L << size.width()) - 1); left != 0; left &= left - 1) {
        int column = Long.numberOfTrailingZeros(left);
        float logit = logits[offset + leaf.view().index(column, row)] / temperature;
        bits[legal] = row * size.stride() + column;
        weights[legal++] = logit;
        highest = logit > highest ? logit : highest;
      }
    }
    float lowest = highest + (float) Math.log(leastShare);
    int kept = 0;
    float total = 0;
    for (int move = 0; move < legal; move++) {
      if (weights[move] >= lowest) {
        bits[kept] = bits[move];
        weights[kept] = (float) Math.exp(weights[move] - highest);
        total += weights[kept++];
      }
    }
    int[] edges = new int[kept];
    for (int move = 0; move < kept; move++) {
      edges[move] = SearchNode.edge(bits[move], weights[move] / total);
    }
    leaf.node().setEvaluation(edges, kept == legal, value);
  }
}
