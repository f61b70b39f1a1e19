package dev.hexbridge.core.tactics;

import static dev.hexbridge.core.tactics.Points.COUNT;
import static dev.hexbridge.core.tactics.Points.EDGES;
import static dev.hexbridge.core.tactics.Points.FIRST_EDGE;
import static dev.hexbridge.core.tactics.Points.LAST_EDGE;
import static dev.hexbridge.core.tactics.Points.after;
import static dev.hexbridge.core.tactics.Points.first;
import static dev.hexbridge.core.tactics.Points.high;
import static dev.hexbridge.core.tactics.Points.low;

import java.util.Arrays;

/**
 * The board as one colour sees it: the empty cells, and one point for each of its groups and edges.
 * The other colour's stones are simply absent. Either colour's graph decides the whole game, since
 * Hex has no draw.
 */
public final class ColourGraph {
  /** For each point, the points that touch it. Groups touch only cells. */
  final long[] touching = new long[2 * COUNT];

  /** For each point, what a stone there would be joined to: itself, and all its groups touch. */
  final long[] reach = new long[2 * COUNT];

  /** The empty cells. */
  public final PointSet cells = new PointSet();

  /** The groups, with both edges. */
  public final PointSet groups = new PointSet();

  /** For each point that has been merged into a group, that group; for any other, itself. */
  private final byte[] mergedInto = new byte[COUNT];

  private boolean connected;

  /** Tells whether the colour's edges are joined. The graph means nothing more once they are. */
  public boolean connected() {
    return connected;
  }

  /** Returns the low word of the points that touch a point. */
  public long touchingLow(int point) {
    return touching[2 * point];
  }

  /** Returns the high word of the points that touch a point. */
  public long touchingHigh(int point) {
    return touching[2 * point + 1];
  }

  /** Returns the low word of what a stone at a point would be joined to. */
  public long reachLow(int point) {
    return reach[2 * point];
  }

  /** Returns the high word of what a stone at a point would be joined to. */
  public long reachHigh(int point) {
    return reach[2 * point + 1];
  }

  /**
   * Returns the group that a stone or an earlier group is now part of, and any other point as is.
   */
  public int groupOf(int point) {
    int group = point;
    while (mergedInto[group] != group) {
      group = mergedInto[group];
    }
    return group;
  }

  /** Finds the points that can be reached from one through a set of points. */
  void flood(int start, long throughLow, long throughHigh, PointSet reached) {
    long low = 0;
    long high = 0;
    long newLow = low(start);
    long newHigh = high(start);
    while ((newLow | newHigh) != 0) {
      low |= newLow;
      high |= newHigh;
      long nextLow = 0;
      long nextHigh = 0;
      for (int p = first(newLow, newHigh); p < COUNT; p = after(newLow, newHigh, p)) {
        nextLow |= touching[2 * p];
        nextHigh |= touching[2 * p + 1];
      }
      newLow = nextLow & throughLow & ~low;
      newHigh = nextHigh & throughHigh & ~high;
    }
    reached.set(low, high);
  }

  void copy(ColourGraph other) {
    System.arraycopy(other.mergedInto, 0, mergedInto, 0, COUNT);
    System.arraycopy(other.touching, 0, touching, 0, touching.length);
    System.arraycopy(other.reach, 0, reach, 0, reach.length);
    cells.set(other.cells);
    groups.set(other.groups);
    connected = other.connected;
  }

  /** Starts a graph, to be filled by {@link #touch} and ended by {@link #finish}. */
  void start() {
    Arrays.fill(touching, 0);
    cells.clear();
    groups.set(0, EDGES);
  }

  void touch(int one, int other) {
    touching[2 * one] |= low(other);
    touching[2 * one + 1] |= high(other);
    touching[2 * other] |= low(one);
    touching[2 * other + 1] |= high(one);
  }

  void finish(boolean edgesJoined) {
    connected = edgesJoined;
    for (int point = 0; point < COUNT; point++) {
      mergedInto[point] = (byte) point;
      long low = touching[2 * point] | low(point);
      long high = touching[2 * point + 1] | high(point);
      long groupsLow = low & groups.low;
      long groupsHigh = high & groups.high;
      for (int g = first(groupsLow, groupsHigh); g < COUNT; g = after(groupsLow, groupsHigh, g)) {
        low |= touching[2 * g];
        high |= touching[2 * g + 1];
      }
      reach[2 * point] = low;
      reach[2 * point + 1] = high;
    }
  }

  /** Puts this colour's stone on a cell, merging the groups that touch it. */
  void take(int cell) {
    long goneLow = (touching[2 * cell] & groups.low) | low(cell);
    long goneHigh = (touching[2 * cell + 1] & groups.high) | high(cell);
    long edges = goneHigh & EDGES;
    connected |= edges == EDGES;
    int group = edges == 0 ? cell : edges == high(FIRST_EDGE) ? FIRST_EDGE : LAST_EDGE;
    long groupLow = low(group);
    long groupHigh = high(group);
    for (int p = first(goneLow, goneHigh); p < COUNT; p = after(goneLow, goneHigh, p)) {
      mergedInto[p] = (byte) group;
    }
    cells.remove(cell);
    groups.set((groups.low & ~goneLow) | groupLow, (groups.high & ~goneHigh) | groupHigh | EDGES);
    long rimLow = reach[2 * cell] & cells.low;
    long rimHigh = reach[2 * cell + 1] & cells.high;
    touching[2 * group] = rimLow;
    touching[2 * group + 1] = rimHigh;
    reach[2 * group] = rimLow | groupLow;
    reach[2 * group + 1] = rimHigh | groupHigh;
    for (int p = first(rimLow, rimHigh); p < COUNT; p = after(rimLow, rimHigh, p)) {
      touching[2 * p] = (touching[2 * p] & ~goneLow) | groupLow;
      touching[2 * p + 1] = (touching[2 * p + 1] & ~goneHigh) | groupHigh;
      reach[2 * p] = (reach[2 * p] & ~goneLow) | rimLow | groupLow;
      reach[2 * p + 1] = (reach[2 * p + 1] & ~goneHigh) | rimHigh | groupHigh;
    }
  }

  /** Puts the other colour's stone on a cell. */
  void lose(int cell) {
    long keptLow = ~low(cell);
    long keptHigh = ~high(cell);
    cells.remove(cell);
    long rimLow = reach[2 * cell];
    long rimHigh = reach[2 * cell + 1];
    for (int p = first(rimLow, rimHigh); p < COUNT; p = after(rimLow, rimHigh, p)) {
      touching[2 * p] &= keptLow;
      touching[2 * p + 1] &= keptHigh;
      reach[2 * p] &= keptLow;
      reach[2 * p + 1] &= keptHigh;
    }
  }
}
