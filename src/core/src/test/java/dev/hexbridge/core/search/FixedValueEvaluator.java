package dev.hexbridge.core.search;

import dev.hexbridge.core.board.Size;

/** Stands in for a network with a blind spot: whatever the stones, one side has the same odds. */
public final class FixedValueEvaluator implements Evaluator {
  private static final int OWN_STONE = 0;
  private static final int OPPOSING_STONE = 1;

  private final RouteEvaluator moves = new RouteEvaluator(3);
  private final float logOdds;

  /** The odds are those of the side that moves at an even number of stones. */
  public FixedValueEvaluator(float logOdds) {
    this.logOdds = logOdds;
  }

  @Override
  public void evaluate(Size size, int count, byte[] planes, float[] logits, float[] values) {
    moves.evaluate(size, count, planes, logits, values);
    for (int slot = 0; slot < count; slot++) {
      int stones = 0;
      for (int cell = slot * size.area(); cell < (slot + 1) * size.area(); cell++) {
        stones += (planes[cell * PLANES + OWN_STONE] | planes[cell * PLANES + OPPOSING_STONE]) & 1;
      }
      values[slot] = stones % 2 == 0 ? logOdds : -logOdds;
    }
  }
}
