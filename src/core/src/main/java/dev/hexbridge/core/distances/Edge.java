package dev.hexbridge.core.distances;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Size;

/** One of the board's four sides. A corner cell lies on two of them. */
public enum Edge {
  /** Row 1, red's. */
  TOP,
  /** The last row, red's. */
  BOTTOM,
  /** Column {@code a}, blue's. */
  LEFT,
  /** The last column, blue's. */
  RIGHT;

  /** Returns the edge at which a colour's paths start: the top or the left. */
  public static Edge first(Colour colour) {
    return colour == Colour.RED ? TOP : LEFT;
  }

  /** Returns the edge at which a colour's paths end: the bottom or the right. */
  public static Edge last(Colour colour) {
    return colour == Colour.RED ? BOTTOM : RIGHT;
  }

  /** Returns the colour that this edge belongs to. */
  public Colour colour() {
    return this == TOP || this == BOTTOM ? Colour.RED : Colour.BLUE;
  }

  /** Returns the cells on this edge, as a new {@linkplain Size packed set}. */
  public long[] cells(Size size) {
    boolean isRow = colour() == Colour.RED;
    int bit =
        switch (this) {
          case TOP, LEFT -> 0;
          case BOTTOM -> (size.height() - 1) * size.stride();
          case RIGHT -> size.width() - 1;
        };
    long[] cells = new long[size.words()];
    for (int left = isRow ? size.width() : size.height(); left > 0; left--) {
      cells[bit >>> 6] |= 1L << bit;
      bit += isRow ? 1 : size.stride();
    }
    return cells;
  }
}
