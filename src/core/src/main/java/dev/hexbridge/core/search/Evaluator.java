package dev.hexbridge.core.search;

import dev.hexbridge.core.board.Size;

/**
 * A policy-and-value network. It sees every position from the side of the mover, who joins the top
 * to the bottom. Implementations are thread-safe.
 */
public interface Evaluator {
  /** The bytes of input for each cell. */
  int PLANES = 20;

  /**
   * Evaluates positions of one size.
   *
   * @param planes for each position, row by row, each cell's {@link #PLANES} unsigned bytes
   * @param logits receives, in the same order, each cell's logit as the next move
   * @param values receives each position's log-odds that the mover wins
   */
  void evaluate(Size size, int count, byte[] planes, float[] logits, float[] values);
}
