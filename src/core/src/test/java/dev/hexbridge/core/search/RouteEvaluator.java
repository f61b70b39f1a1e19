package dev.hexbridge.core.search;

import dev.hexbridge.core.board.Size;

/** Stands in for a network: it likes cells on both sides' best routes, and the shorter route. */
public final class RouteEvaluator implements Evaluator {
  private static final int OWN_SHORT_ROUTE = 8;
  private static final int OWN_BEST_ROUTE = 9;
  private static final int OPPONENT = 8;

  private final float confidence;

  /** The higher the confidence, the more moves a search leaves out at first. */
  public RouteEvaluator(float confidence) {
    this.confidence = confidence;
  }

  @Override
  public void evaluate(Size size, int count, byte[] planes, float[] logits, float[] values) {
    for (int slot = 0; slot < count; slot++) {
      float own = 0;
      float other = 0;
      for (int cell = slot * size.area(); cell < (slot + 1) * size.area(); cell++) {
        float routes =
            plane(planes, cell, OWN_BEST_ROUTE) + plane(planes, cell, OWN_BEST_ROUTE + OPPONENT);
        logits[cell] = confidence * routes;
        own = Math.max(own, plane(planes, cell, OWN_SHORT_ROUTE));
        other = Math.max(other, plane(planes, cell, OWN_SHORT_ROUTE + OPPONENT));
      }
      values[slot] = 0.5f + 6 * (own - other);
    }
  }

  private static float plane(byte[] planes, int cell, int plane) {
    return Byte.toUnsignedInt(planes[cell * PLANES + plane]) / 255f;
  }
}
