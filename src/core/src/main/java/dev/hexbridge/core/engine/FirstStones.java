package dev.hexbridge.core.engine;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Size;

/**
 * Players' rule of thumb for red's first stone on a square board. It gains with each row away from
 * red's own edge. The row at which it is even lies between the second and the third near a corner,
 * and further in along the middle of the edge, the more so the larger the board.
 */
final class FirstStones {
  private static final int CORNER_COLUMNS = 3;
  private static final double EVEN_ROW_NEAR_CORNER = 1.3;
  private static final double EVEN_ROW_ON_11X11 = 1.7;
  private static final double EVEN_ROW_PER_SIDE = 0.08;

  private static final double IN_OBTUSE_CORNER = 1;
  private static final double ON_OPPONENTS_EDGE = 0.5;
  private static final double LARGEST = 4;

  private FirstStones() {}

  /** Returns the log-odds that red wins if there is no swap. Each row is worth 1. */
  static double logOdds(Size size, Cell stone) {
    int side = size.width();
    Cell upper = 2 * stone.row() < side ? stone : size.halfTurn(stone);
    int row = upper.row();
    int fromRight = side - 1 - upper.column();
    int fromSide = Math.min(upper.column(), fromRight);
    if (row < 2 && fromRight <= row) {
      return IN_OBTUSE_CORNER;
    }
    if (fromSide == 0 && row >= 2) {
      // It reaches only one way, so the third row is worth no more than the second.
      return row == 2 ? 1 - EVEN_ROW_NEAR_CORNER : ON_OPPONENTS_EDGE;
    }
    double evenRow =
        fromSide < CORNER_COLUMNS
            ? EVEN_ROW_NEAR_CORNER
            : EVEN_ROW_ON_11X11 + EVEN_ROW_PER_SIDE * (side - 11);
    return Math.min(row - evenRow, Math.min(LARGEST, ON_OPPONENTS_EDGE + fromSide));
  }
}
