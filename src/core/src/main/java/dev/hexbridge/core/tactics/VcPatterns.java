package dev.hexbridge.core.tactics;

import static dev.hexbridge.core.tactics.Points.COUNT;
import static dev.hexbridge.core.tactics.Points.after;
import static dev.hexbridge.core.tactics.Points.count;
import static dev.hexbridge.core.tactics.Points.first;
import static dev.hexbridge.core.tactics.Points.high;
import static dev.hexbridge.core.tactics.Points.isWithin;
import static dev.hexbridge.core.tactics.Points.low;
import static dev.hexbridge.core.tactics.Points.meets;

import dev.hexbridge.core.board.Colour;
import java.util.Arrays;

/**
 * One colour's latest proven connections, as patterns of the stones and the carrier that each
 * needs. Wherever the colour has those stones and the opponent has nothing in the carrier, the
 * pattern's two ends are fully connected; with one stone missing, that is a semi-connection.
 */
public final class VcPatterns {
  private static final int CAPACITY = 2048;

  /** A key and the cells that it captures. */
  private static final int MAX_MISSING = 5;

  private final Colour colour;

  // For each pattern: all of its cells, those of them that are stones, and its two ends.
  private long[] areas = new long[64];
  private long[] stones = new long[64];
  private int[] ends = new int[64];
  private int added;

  private final PointSet captured = new PointSet();
  private int cursor;
  private int key;

  VcPatterns(Colour colour) {
    this.colour = colour;
  }

  void clear() {
    added = 0;
  }

  /** Adds a pattern in place of the oldest, unless one that needs no more is there. */
  void add(PointSet needed, PointSet carrier, int one, int other) {
    long low = needed.low | carrier.low;
    long high = needed.high | carrier.high;
    for (int at = 0, end = 2 * Math.min(added, CAPACITY); at < end; at += 2) {
      if (isWithin(areas[at], areas[at + 1], low, high)
          && isWithin(stones[at], stones[at + 1], needed.low, needed.high)
          && ends[at] == one
          && ends[at + 1] == other) {
        return;
      }
    }
    int at = 2 * (added++ % CAPACITY);
    if (at == areas.length) {
      areas = Arrays.copyOf(areas, 2 * at);
      stones = Arrays.copyOf(stones, 2 * at);
      ends = Arrays.copyOf(ends, 2 * at);
    }
    areas[at] = low;
    areas[at + 1] = high;
    stones[at] = needed.low;
    stones[at + 1] = needed.high;
    ends[at] = one;
    ends[at + 1] = other;
  }

  /** Starts {@link #next} again from the first pattern. */
  VcPatterns rewind() {
    cursor = 0;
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
    long lostLow = board.stones(colour.opponent()).low;
    long lostHigh = board.stones(colour.opponent()).high;
    for (int at = cursor, end = 2 * Math.min(added, CAPACITY); at < end; at += 2) {
      if (meets(areas[at], areas[at + 1], lostLow, lostHigh)) {
        continue;
      }
      // A stone that is neither empty nor the opponent's is the colour's, or dead and so as good.
      if (findKey(board, stones[at] & cells.low, stones[at + 1] & cells.high)) {
        carrier.set(areas[at] & cells.low, areas[at + 1] & cells.high);
        carrier.addAll(captured);
        cursor = at + 2;
        return true;
      }
    }
    return false;
  }

  /** Returns the move that the last pattern found needs, or {@link StaticAnalysis#ANY_MOVE}. */
  public int key() {
    return key;
  }

  int one() {
    return ends[cursor - 2];
  }

  int other() {
    return ends[cursor - 1];
  }

  private boolean findKey(GraphBoard board, long missingLow, long missingHigh) {
    int missing = count(missingLow, missingHigh);
    captured.clear();
    if (missing <= 1) {
      key = missing == 0 ? StaticAnalysis.ANY_MOVE : first(missingLow, missingHigh);
      return true;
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
