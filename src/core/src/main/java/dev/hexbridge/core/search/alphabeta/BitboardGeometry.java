package dev.hexbridge.core.search.alphabeta;

import dev.hexbridge.core.board.Size;

/** A size's {@linkplain Size packed sets}, worked out once for a search. A cell is its bit. */
final class BitboardGeometry {
  /** Stands for no cell. */
  static final int NONE = -1;

  final Size size;
  final int words;
  final int stride;

  /** One more than the highest bit. */
  final int bits;

  final long[] board;

  /** For each cell in turn, the set of itself and its neighbours. */
  final long[] around;

  BitboardGeometry(Size size) {
    this.size = size;
    words = size.words();
    stride = size.stride();
    bits = stride * size.height();
    board = new long[words];
    around = new long[bits * words];
    for (int row = 0; row < size.height(); row++) {
      for (int column = 0; column < size.width(); column++) {
        int cell = row * stride + column;
        board[cell >>> 6] |= 1L << cell;
        link(cell, cell);
        for (int direction = 0; direction < Size.DIRECTIONS / 2; direction++) {
          if (size.contains(column + Size.columnStep(direction), row + Size.rowStep(direction))) {
            link(cell, cell + Size.rowStep(direction) * stride + Size.columnStep(direction));
          }
        }
      }
    }
  }

  static boolean has(long[] set, int cell) {
    return (set[cell >>> 6] >>> cell & 1) != 0;
  }

  /** Returns the lowest cell in one word of a set. */
  static int lowest(int index, long word) {
    return index * Long.SIZE + Long.numberOfTrailingZeros(word);
  }

  private void link(int one, int other) {
    around[one * words + (other >>> 6)] |= 1L << other;
    around[other * words + (one >>> 6)] |= 1L << one;
  }
}
