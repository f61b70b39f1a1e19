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
 * One colour's latest proven wins, kept as patterns that apply to any board grown from the same
 * position.
 *
 * <p>A pattern is the stones that the winner needed and the proof's carrier. Wherever the colour
 * has those stones and the opponent has nothing in the carrier, that is a full connection between
 * the edges; with one stone missing it is a semi. So an exchange of moves elsewhere, which makes a
 * new position for the table, costs no new proof.
 */
public final class Precedents {
  private static final int CAPACITY = 2048;

  /** A key and the cells that it captures. */
  private static final int MAX_MISSING = 5;

  private final Colour colour;
  private Graph root = new Graph();

  // For each pattern: all of its cells, and those of them that are stones.
  private long[] areas = new long[64];
  private long[] stones = new long[64];
  private int added;

  private final PointSet captured = new PointSet();
  private int cursor;
  private int key;

  /** Starts with no pattern. */
  public Precedents(Colour colour) {
    this.colour = colour;
  }

  /** Prepares for the boards grown from the same position as one, and forgets any other's. */
  public void serve(Board board) {
    Graph loaded = board.origin().graph(colour);
    if (loaded != root) {
      root = loaded;
      added = 0;
    }
  }

  /** Remembers a board that the colour wins inside a carrier although the opponent is to move. */
  public void add(Board board, PointSet carrier) {
    long low = board.stones(colour).low;
    long high = board.stones(colour).high;
    for (boolean shrank = true; shrank; ) {
      shrank = false;
      for (int stone = first(low, high); stone < COUNT; stone = after(low, high, stone)) {
        if (isIdle(stone, low & ~low(stone), high & ~high(stone), carrier)) {
          low &= ~low(stone);
          high &= ~high(stone);
          shrank = true;
        }
      }
    }
    int at = 2 * (added++ % CAPACITY);
    if (at == areas.length) {
      areas = Arrays.copyOf(areas, 2 * at);
      stones = Arrays.copyOf(stones, 2 * at);
    }
    areas[at] = low | carrier.low;
    areas[at + 1] = high | carrier.high;
    stones[at] = low;
    stones[at + 1] = high;
  }

  /** Tells whether the other stones join all that a stone joins. */
  private boolean isIdle(int stone, long othersLow, long othersHigh, PointSet carrier) {
    long nearLow = root.touchingLow(stone) & (othersLow | carrier.low | root.groups.low);
    long nearHigh = root.touchingHigh(stone) & (othersHigh | carrier.high | root.groups.high);
    for (int p = first(nearLow, nearHigh); p < COUNT; p = after(nearLow, nearHigh, p)) {
      long low = root.reachLow(p);
      long high = root.reachHigh(p);
      long unusedLow = othersLow;
      long unusedHigh = othersHigh;
      while (!isWithin(nearLow, nearHigh, low, high)) {
        int next = first(low & unusedLow, high & unusedHigh);
        if (next == COUNT) {
          return false;
        }
        unusedLow &= ~low(next);
        unusedHigh &= ~high(next);
        low |= root.reachLow(next);
        high |= root.reachHigh(next);
      }
    }
    return true;
  }

  /** Starts {@link #next} again from the first pattern. */
  public Precedents rewind() {
    cursor = 0;
    return this;
  }

  /**
   * Finds the next pattern with which the colour wins a board by moving first.
   *
   * @param carrier set to the empty cells that the win needs
   * @return whether there is one
   */
  public boolean next(Board board, PointSet carrier) {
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

  /** Returns the move that the last pattern found needs, or {@link Deduction#ANY_MOVE}. */
  public int key() {
    return key;
  }

  private boolean findKey(Board board, long missingLow, long missingHigh) {
    int missing = count(missingLow, missingHigh);
    captured.clear();
    if (missing <= 1) {
      key = missing == 0 ? Deduction.ANY_MOVE : first(missingLow, missingHigh);
      return true;
    }
    Graph graph = board.graph(colour);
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
