package dev.hexbridge.core.search.alphabeta;

import static dev.hexbridge.core.search.alphabeta.Groups.FIRST_EDGE;
import static dev.hexbridge.core.search.alphabeta.Groups.LAST_EDGE;

import dev.hexbridge.core.board.Colour;
import java.util.Arrays;

/**
 * How far one colour is from joining its edges, and which cells its best routes use.
 *
 * <p>A cell's potential is the sum of its two-distances from both edges. The colour's cost adds the
 * least potential to its shortest path, and falls with the number of cells at or near that
 * potential: many good routes are harder to block than one.
 */
final class TwoDistance {
  /** Cells further than this off the best routes are all alike. */
  static final int MOST_SLACK = 6;

  private static final int PER_POTENTIAL = 100;
  private static final int PER_MOVE = 30;
  private static final int PER_DOUBLING_OF_ROUTES = 28;
  private static final int SPANNING_CHAIN = 2000;

  /** By slack, for the cells with at most that much: each step of slack counts a third as much. */
  private static final int[] ROUTE_WEIGHTS = {18, 6, 2, 1};

  private static final int MANTISSA_BITS = 23;

  /** A flood's result: for each distance from 0 up, the set of cells that are no further. */
  private final class Layers {
    long[] sets = new long[16 * words];
    int furthest;

    /** Floods from one edge until one layer past the other. */
    void find(int edge, int goal) {
      flood.start(edge, board.empty, /* blockable= */ true);
      furthest = 0;
      addLayer();
      for (boolean arrived = false; !arrived; addLayer()) {
        arrived = flood.touches(goal);
        flood.advance();
      }
    }

    private void addLayer() {
      int start = ++furthest * words;
      if (start == sets.length) {
        sets = Arrays.copyOf(sets, 2 * start);
      }
      for (int index = 0; index < words; index++) {
        sets[start + index] = sets[start - words + index] | flood.front[index];
      }
    }
  }

  private final SearchBoard board;
  private final int words;
  private final LinkedGroups chains;
  private final TwoDistanceFlood flood;
  private final Layers first;
  private final Layers last;
  private int least;

  TwoDistance(SearchBoard board, Colour colour) {
    this.board = board;
    words = board.geometry.words;
    chains = new LinkedGroups(board, colour);
    flood = new TwoDistanceFlood(board.geometry, chains);
    first = new Layers();
    last = new Layers();
  }

  /** Measures the board as it stands, and returns the cost: lower is better. */
  int measure() {
    boolean spans = chains.find();
    first.find(FIRST_EDGE, LAST_EDGE);
    last.find(LAST_EDGE, FIRST_EDGE);
    least = Math.min(first.furthest, last.furthest);
    while (countCells(least - 1) > 0) {
      least--;
    }
    int routes = 0;
    for (int slack = 0; slack < ROUTE_WEIGHTS.length; slack++) {
      routes += ROUTE_WEIGHTS[slack] * countCells(least + slack);
    }
    // A float's bits are close to its logarithm, and the same on every machine.
    long logarithm = Float.floatToRawIntBits((float) routes);
    return PER_POTENTIAL * least
        + PER_MOVE * shortestPath()
        - (int) ((PER_DOUBLING_OF_ROUTES * logarithm) >> MANTISSA_BITS)
        - (spans ? SPANNING_CHAIN : 0);
  }

  /** Takes from each cell's slack what it is nearer than the most to the routes last measured. */
  void lowerSlack(int[] slack) {
    for (int index = 0; index < words; index++) {
      long nearer = 0;
      for (int step = 0; step < MOST_SLACK; step++) {
        long cells = cells(least + step, index);
        for (long word = cells & ~nearer; word != 0; word &= word - 1) {
          slack[BitboardGeometry.lowest(index, word)] -= MOST_SLACK - step;
        }
        nearer = cells;
      }
    }
  }

  private int shortestPath() {
    int moves = 1;
    flood.start(FIRST_EDGE, board.empty, /* blockable= */ false);
    for (; !flood.touches(LAST_EDGE); flood.advance()) {
      moves++;
    }
    return moves;
  }

  private int countCells(int potential) {
    int count = 0;
    for (int index = 0; index < words; index++) {
      count += Long.bitCount(cells(potential, index));
    }
    return count;
  }

  /** Returns one word of the set of cells with at most a given potential. */
  private long cells(int potential, int index) {
    long cells = 0;
    for (int near = Math.min(potential - 1, first.furthest); near > 0; near--) {
      int far = Math.min(potential - near, last.furthest);
      cells |= first.sets[near * words + index] & last.sets[far * words + index];
    }
    return cells;
  }
}
