package dev.hexbridge.core.tactics;

import static dev.hexbridge.core.tactics.Points.COUNT;
import static dev.hexbridge.core.tactics.Points.after;
import static dev.hexbridge.core.tactics.Points.count;
import static dev.hexbridge.core.tactics.Points.first;
import static dev.hexbridge.core.tactics.Points.high;
import static dev.hexbridge.core.tactics.Points.isWithin;
import static dev.hexbridge.core.tactics.Points.low;

import dev.hexbridge.core.board.Colour;
import java.util.Arrays;

/**
 * One colour's latest proven connections, as patterns of the stones and the carrier that each
 * needs. Wherever the colour has those stones and the opponent has nothing in the carrier, the
 * pattern's two ends are fully connected; with one stone missing, that is a semi-connection.
 */
public final class VcPatterns {
  /** A power of two, so that a place in the ring is a mask away. */
  static final int CAPACITY = 8192;

  /** A new pattern is compared with this many of the latest. */
  private static final int RECENT = 512;

  /** A key and the cells that it captures. */
  private static final int MAX_MISSING = 5;

  private final Colour colour;

  // For each pattern: all of its cells, those of them that are stones, and its two ends.
  private long[] areas = new long[2 * Long.SIZE];
  private long[] stones = new long[2 * Long.SIZE];
  private int[] ends = new int[2 * Long.SIZE];

  /** For each 64 places in the ring, and for each point: those whose area holds the point. */
  private long[] placesByPoint = new long[COUNT];

  // Patterns are numbered from 0 as they are added, and clearing does not start the count again.
  private long added;
  private long cleared;

  /** The cells missing from the patterns passed so far that lacked just two stones. */
  final PointSet nearMisses = new PointSet();

  private final PointSet captured = new PointSet();
  private long cursor;
  private int key;

  VcPatterns(Colour colour) {
    this.colour = colour;
  }

  void clear() {
    cleared = added;
  }

  /** Adds a pattern in place of the oldest, unless a recent one needs no more. */
  void add(PointSet needed, PointSet carrier, int one, int other) {
    long low = needed.low | carrier.low;
    long high = needed.high | carrier.high;
    for (long number = Math.max(cleared, added - RECENT); number < added; number++) {
      int at = 2 * place(number);
      if (isWithin(areas[at], areas[at + 1], low, high)
          && isWithin(stones[at], stones[at + 1], needed.low, needed.high)
          && ends[at] == one
          && ends[at + 1] == other) {
        return;
      }
    }
    int place = place(added++);
    int at = 2 * place;
    if (at == areas.length) {
      areas = Arrays.copyOf(areas, 2 * at);
      stones = Arrays.copyOf(stones, 2 * at);
      ends = Arrays.copyOf(ends, 2 * at);
      placesByPoint = Arrays.copyOf(placesByPoint, 2 * placesByPoint.length);
    }
    long changedLow = low ^ areas[at];
    long changedHigh = high ^ areas[at + 1];
    for (int p = first(changedLow, changedHigh); p < COUNT; p = after(changedLow, changedHigh, p)) {
      placesByPoint[place / Long.SIZE * COUNT + p] ^= 1L << place;
    }
    areas[at] = low;
    areas[at + 1] = high;
    stones[at] = needed.low;
    stones[at + 1] = needed.high;
    ends[at] = one;
    ends[at + 1] = other;
  }

  long added() {
    return added;
  }

  /** Starts {@link #next} again, from the pattern that was added after a number of others. */
  VcPatterns rewind(long first) {
    cursor = Math.max(first, Math.max(cleared, added - CAPACITY));
    nearMisses.clear();
    return this;
  }

  /**
   * Finds the next pattern that holds on a board if the colour moves first.
   *
   * @param carrier set to the empty cells that it needs
   * @return whether there is one
   */
  public boolean next(GraphBoard board, PointSet carrier) {
    PointSet cells = board.cells();
    PointSet lost = board.stones(colour.opponent());
    while (cursor < added) {
      int start = place(cursor);
      int length = (int) Math.min(added - cursor, Long.SIZE - start % Long.SIZE);
      long intact = ~spoilt(start, lost) >>> start & -1L >>> -length;
      for (; intact != 0; intact &= intact - 1) {
        int offset = Long.numberOfTrailingZeros(intact);
        int at = 2 * (start + offset);
        // A stone that is neither empty nor the opponent's is the colour's, or dead and so as good.
        if (findKey(board, stones[at] & cells.low, stones[at + 1] & cells.high)) {
          carrier.set(areas[at] & cells.low, areas[at + 1] & cells.high);
          carrier.addAll(captured);
          cursor += offset + 1;
          return true;
        }
      }
      cursor += length;
    }
    return false;
  }

  /** Returns which of the 64 places around one have an area that holds any of some points. */
  private long spoilt(int place, PointSet points) {
    int row = place / Long.SIZE * COUNT;
    long places = 0;
    for (long low = points.low; low != 0; low &= low - 1) {
      places |= placesByPoint[row + Long.numberOfTrailingZeros(low)];
    }
    for (long high = points.high; high != 0; high &= high - 1) {
      places |= placesByPoint[row + Long.SIZE + Long.numberOfTrailingZeros(high)];
    }
    return places;
  }

  /** Returns the move that the last pattern found needs, or {@link StaticAnalysis#ANY_MOVE}. */
  public int key() {
    return key;
  }

  int one() {
    return ends[2 * place(cursor - 1)];
  }

  int other() {
    return ends[2 * place(cursor - 1) + 1];
  }

  private static int place(long number) {
    return (int) number & (CAPACITY - 1);
  }

  private boolean findKey(GraphBoard board, long missingLow, long missingHigh) {
    int missing = count(missingLow, missingHigh);
    captured.clear();
    if (missing <= 1) {
      key = missing == 0 ? StaticAnalysis.ANY_MOVE : first(missingLow, missingHigh);
      return true;
    }
    if (missing == 2) {
      nearMisses.addAll(missingLow, missingHigh);
    }
    ColourGraph graph = board.graph(colour);
    for (key = first(missingLow, missingHigh);
        key < COUNT && missing <= MAX_MISSING;
        key = after(missingLow, missingHigh, key)) {
      if (isWithin(missingLow, missingHigh, graph.reachLow(key), graph.reachHigh(key))) {
        InferiorCells.findCapturedBy(graph, key, captured);
        if (isWithin(missingLow, missingHigh, captured.low | low(key), captured.high | high(key))) {
          return true;
        }
      }
    }
    return false;
  }
}
