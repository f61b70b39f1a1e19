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
    spread(stones, false, 0);
    System.arraycopy(reached, 0, touching, 0, ROWS);
    boolean grew = true;
    for (int distance = 0; grew && distance < UNREACHABLE; distance++) {
      spread(stones, true, distance);
      grew = false;
      for (int row = MARGIN; row < grid.end; row++) {
        grew |= (reached[row] & ~linked[row]) != 0;
        linked[row] |= reached[row];
      }
    }
  }

  /** Reaches the cells beside the linked ones, and goes on through own stones, which are free. */
  private void spread(long[] stones, boolean overBridges, int distance) {
    for (int row = MARGIN; row < grid.end; row++) {
      long open = (stones[row] | grid.empty[row]) & ~reached[row];
      if (open == 0) {
        continue;
      }
      long fresh = open & (overBridges ? beside(row) | bridged(row) : beside(row));
      reached[row] |= fresh;
      for (long left = fresh; left != 0; left &= left - 1) {
        distances[grid.index(row, left)] = (byte) distance;
      }
      if ((fresh & stones[row]) != 0) {
        linked[row] |= fresh & stones[row];
        // New stones reach up to two rows back.
        row = Math.max(MARGIN, row - 2) - 1;
      }
    }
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
