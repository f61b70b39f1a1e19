package dev.hexbridge.core.search.alphabeta;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.distances.Edge;

/** The edge template that ties a stone on the third row to its edge, whoever moves first. */
final class Ziggurat {
  /** Each row's first and last column, from the stone's row to the edge and from its column. */
  private static final int[][] SHAPE = {{0, 1}, {-1, 1}, {-2, 1}};

  /** The cells at the template's distance from the edge. */
  final long[] row;

  private final int bits;
  private final int[] carrier;
  private final int[] reflectedCarrier;

  Ziggurat(BitboardGeometry geometry, Edge edge) {
    Size size = geometry.size;
    bits = geometry.bits;
    int sign = edge == Edge.last(edge.colour()) ? 1 : -1;
    boolean red = edge.colour() == Colour.RED;
    int towards = sign * (red ? geometry.stride : 1);
    int along = sign * (red ? 1 : geometry.stride);
    carrier = offsets(towards, along);
    reflectedCarrier = offsets(towards - along, -along);
    row = new long[geometry.words];
    if (SHAPE.length <= (red ? size.height() : size.width())) {
      long[] edgeCells = edge.cells(size);
      for (int index = 0; index < row.length; index++) {
        for (long word = edgeCells[index]; word != 0; word &= word - 1) {
          int cell = BitboardGeometry.lowest(index, word) - (SHAPE.length - 1) * towards;
          row[cell >>> 6] |= 1L << cell;
        }
      }
    }
  }

  /** Tells whether the template fits between a stone on its {@link #row} and the edge. */
  boolean holds(int stone, long[] usable) {
    return fits(carrier, stone, usable) || fits(reflectedCarrier, stone, usable);
  }

  private boolean fits(int[] offsets, int stone, long[] usable) {
    for (int offset : offsets) {
      // A shape that hangs over a side covers a spare bit, which is never usable.
      int cell = stone + offset;
      if (cell < 0 || cell >= bits || !BitboardGeometry.has(usable, cell)) {
        return false;
      }
    }
    return true;
  }

  private static int[] offsets(int towards, int along) {
    int[] offsets = new int[SHAPE.length * SHAPE.length];
    int count = 0;
    for (int row = 0; row < SHAPE.length; row++) {
      for (int column = SHAPE[row][0]; column <= SHAPE[row][1]; column++) {
        offsets[count++] = row * towards + column * along;
      }
    }
    return offsets;
  }
}
