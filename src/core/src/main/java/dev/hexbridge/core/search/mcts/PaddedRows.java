package dev.hexbridge.core.search.mcts;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import java.util.Arrays;

/**
 * A {@link MoverView}'s stones as one word a row, inside a margin that holds each edge as a line of
 * stones. Side 0 is the mover and side 1 the opponent; edges 0 and 1 are the mover's.
 */
final class PaddedRows {
  /** Spare rows and columns on every side: a bridge reaches two cells away. */
  static final int MARGIN = 2;

  static final int ROWS = Size.MAX + 2 * MARGIN;

  final long[][] stones = new long[2][ROWS];
  final long[][] edges = new long[4][ROWS];
  final long[] empty = new long[ROWS];
  int width;

  /** One past the board's last row. */
  int end;

  void load(MoverView view) {
    Size size = view.size();
    if (size.width() != width || size.height() + MARGIN != end) {
      resize(size);
    }
    Colour mover = view.position().toMove();
    loadStones(view, mover, stones[0]);
    loadStones(view, mover.opponent(), stones[1]);
    long columns = ((1L << width) - 1) << MARGIN;
    for (int row = MARGIN; row < end; row++) {
      empty[row] = columns & ~(stones[0][row] | stones[1][row]);
    }
  }

  /** Returns the place in the view of the lowest cell among some in a row. */
  int index(int row, long cells) {
    return (row - MARGIN) * width + Long.numberOfTrailingZeros(cells) - MARGIN;
  }

  private void loadStones(MoverView view, Colour colour, long[] rows) {
    Arrays.fill(rows, 0);
    Position position = view.position();
    for (int row = 0; row < position.size().height(); row++) {
      for (long left = position.row(colour, row); left != 0; left &= left - 1) {
        int index = view.index(Long.numberOfTrailingZeros(left), row);
        rows[index / width + MARGIN] |= 1L << (index % width + MARGIN);
      }
    }
  }

  private void resize(Size size) {
    width = size.width();
    end = size.height() + MARGIN;
    Arrays.fill(empty, 0);
    for (long[] edge : edges) {
      Arrays.fill(edge, 0);
    }
    long line = ((1L << (width + 2)) - 1) << (MARGIN - 1);
    edges[0][MARGIN - 1] = line;
    edges[1][end] = line;
    Arrays.fill(edges[2], MARGIN - 1, end + 1, 1L << (MARGIN - 1));
    Arrays.fill(edges[3], MARGIN - 1, end + 1, 1L << (MARGIN + width));
  }
}
