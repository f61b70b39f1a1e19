package dev.hexbridge.core.search.mcts;

import static dev.hexbridge.core.search.mcts.PaddedRows.MARGIN;
import static dev.hexbridge.core.search.mcts.PaddedRows.ROWS;

import dev.hexbridge.core.board.Size;
import java.util.Arrays;

/**
 * For every cell, how many more stones would link it to one edge, counting bridges as links.
 * Overlapping bridges are not noticed: this is a hint for the network, never a proof.
 */
final class EdgeReach {
  static final int UNREACHABLE = 63;

  /** By place in the view: the stones needed, not counting the cell itself. */
  final byte[] distances = new byte[Size.MAX * Size.MAX];

  /** The cells that touch the edge or a solid chain to it. */
  final long[] touching = new long[ROWS];

  private final PaddedRows grid;
  private final long[] linked = new long[ROWS];
  private final long[] reached = new long[ROWS];

  EdgeReach(PaddedRows grid) {
    this.grid = grid;
  }

  void measure(int edge) {
    long[] stones = grid.stones[edge / 2];
    System.arraycopy(grid.edges[edge], 0, linked, 0, ROWS);
    Arrays.fill(reached, 0);
    Arrays.fill(distances, 0, grid.width * (grid.end - MARGIN), (byte) UNREACHABLE);
    long grownRows = spread(stones, false, 0, -1);
    System.arraycopy(reached, 0, touching, 0, ROWS);
    grownRows |= spread(stones, true, 0, -1);
    for (int distance = 1; grownRows != 0 && distance < UNREACHABLE; distance++) {
      for (int row = MARGIN; row < grid.end; row++) {
        linked[row] |= reached[row];
      }
      grownRows = spread(stones, true, distance, grownRows);
    }
  }

  /**
   * Reaches the cells beside the linked ones, and goes on through own stones, which are free. Takes
   * the rows that have new linked cells, and returns those that have new reached ones, as bits.
   */
  private long spread(long[] stones, boolean overBridges, int distance, long changedRows) {
    long grownRows = 0;
    for (long rows = withinBridge(changedRows); rows != 0; ) {
      int row = Long.numberOfTrailingZeros(rows);
      rows &= rows - 1;
      long open = (stones[row] | grid.empty[row]) & ~reached[row];
      if (open == 0) {
        continue;
      }
      long fresh = open & (overBridges ? beside(row) | bridged(row) : beside(row));
      reached[row] |= fresh;
      for (long left = fresh; left != 0; left &= left - 1) {
        distances[grid.index(row, left)] = (byte) distance;
        grownRows |= 1L << row;
      }
      if ((fresh & stones[row]) != 0) {
        linked[row] |= fresh & stones[row];
        rows |= withinBridge(1L << row);
      }
    }
    return grownRows;
  }

  /** Returns the board's rows that are at most two from one of these. */
  private long withinBridge(long rows) {
    long near = rows | rows << 1 | rows >>> 1 | rows << 2 | rows >>> 2;
    return near & ((1L << grid.end) - (1L << MARGIN));
  }

  private long beside(int row) {
    long above = linked[row - 1];
    long below = linked[row + 1];
    return linked[row] << 1 | linked[row] >>> 1 | above | above >>> 1 | below | below << 1;
  }

  private long bridged(int row) {
    long east = grid.empty[row] >>> 1;
    long west = grid.empty[row] << 1;
    long southEast = grid.empty[row + 1];
    long southWest = southEast << 1;
    long northWest = grid.empty[row - 1];
    long northEast = northWest >>> 1;
    return (east & southEast & linked[row + 1] >>> 1)
        | (southEast & southWest & linked[row + 2] << 1)
        | (southWest & west & linked[row + 1] << 2)
        | (west & northWest & linked[row - 1] << 1)
        | (northWest & northEast & linked[row - 2] >>> 1)
        | (northEast & east & linked[row - 1] >>> 2);
  }
}
