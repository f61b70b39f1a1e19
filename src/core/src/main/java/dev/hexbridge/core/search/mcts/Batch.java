package dev.hexbridge.core.search.mcts;

import static dev.hexbridge.core.search.Evaluator.PLANES;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.search.Evaluator;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Leaves that wait for the network, which is faster on several at once. Any number of searches on
 * one thread may share a batch.
 */
public final class Batch {
  private record Leaf(Node node, View view, Runnable then) {}

  private final Evaluator evaluator;
  private final float leastShare;
  private final float temperature;
  private final SplittableRandom random;
  private final InputPlanes inputPlanes = new InputPlanes();
  private final List<Leaf> leaves = new ArrayList<>();
  private final List<Leaf> sameSize = new ArrayList<>();
  private final int[] bits = new int[Size.MAX * Size.MAX];
  private final float[] weights = new float[bits.length];
  private byte[] planes = {};
  private float[] logits = {};
  private float[] values = {};

  /**
   * Makes an empty batch.
   *
   * @param leastShare moves less likely than this share of the likeliest get no edge
   * @param temperature above 1, evens the moves' probabilities out
   * @param seed decides which leaves the network sees half turned, so that its errors average out
   */
  public Batch(Evaluator evaluator, float leastShare, float temperature, long seed) {
    this.evaluator = evaluator;
    this.leastShare = leastShare;
    this.temperature = temperature;
    this.random = new SplittableRandom(seed);
  }

  void add(Node node, Runnable then) {
    leaves.add(new Leaf(node, new View(node.position, random.nextBoolean()), then));
  }

  /** Evaluates the waiting leaves, and passes the results on to their searches. */
  public void run() {
    while (!leaves.isEmpty()) {
      // On a rectangle the two colours see different sizes.
      Size size = leaves.get(0).view.size();
      sameSize.clear();
      leaves.removeIf(leaf -> leaf.view.size().equals(size) && sameSize.add(leaf));
      evaluate(size);
    }
  }

  private void evaluate(Size size) {
    int count = sameSize.size();
    int area = size.area();
    if (logits.length < count * area || values.length < count) {
      planes = new byte[count * area * PLANES];
      logits = new float[count * area];
      values = new float[count];
    }
    for (int slot = 0; slot < count; slot++) {
      inputPlanes.write(sameSize.get(slot).view, planes, slot * area * PLANES);
    }
    evaluator.evaluate(size, count, planes, logits, values);
    for (int slot = 0; slot < count; slot++) {
      Leaf leaf = sameSize.get(slot);
      expand(leaf, slot * area, (float) Math.tanh(values[slot] / 2));
      leaf.then.run();
    }
  }

  private void expand(Leaf leaf, int offset, float value) {
    Position position = leaf.node.position;
    Size size = position.size();
    int legal = 0;
    float highest = Float.NEGATIVE_INFINITY;
    for (int row = 0; row < size.height(); row++) {
      long taken = position.row(Colour.RED, row) | position.row(Colour.BLUE, row);
      for (long left = ~taken & ((1L << size.width()) - 1); left != 0; left &= left - 1) {
        int column = Long.numberOfTrailingZeros(left);
        float logit = logits[offset + leaf.view.index(column, row)] / temperature;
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
      edges[move] = Node.edge(bits[move], weights[move] / total);
    }
    leaf.node.setEvaluation(edges, kept == legal, value);
  }
}
