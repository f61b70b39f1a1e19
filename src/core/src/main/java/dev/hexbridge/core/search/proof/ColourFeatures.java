package dev.hexbridge.core.search.proof;

import static dev.hexbridge.core.tactics.Points.COUNT;
import static dev.hexbridge.core.tactics.Points.EDGES;
import static dev.hexbridge.core.tactics.Points.FIRST_EDGE;
import static dev.hexbridge.core.tactics.Points.LAST_EDGE;
import static dev.hexbridge.core.tactics.Points.after;
import static dev.hexbridge.core.tactics.Points.count;
import static dev.hexbridge.core.tactics.Points.first;

import dev.hexbridge.core.tactics.ColourGraph;
import dev.hexbridge.core.tactics.HSearch;
import dev.hexbridge.core.tactics.PointSet;
import dev.hexbridge.core.tactics.ProofCache;
import dev.hexbridge.core.tactics.VcList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One colour's part of the {@link MoveFeatures}: its interest in the board and in each cell. */
final class ColourFeatures {
  static final int FOR_BOARD = 4;
  static final int FOR_MOVE = 28;

  private final Resistance resistance = new Resistance();
  private final PointSet scratch = new PointSet();
  private final PointSet nearWins = new PointSet();
  private final PointSet nearSegments = new PointSet();

  // The points with a full connection to each edge.
  private final PointSet toFirst = new PointSet();
  private final PointSet toLast = new PointSet();

  // By cell, the voltage across the semi-connected groups that a move there joins, or parts.
  private final float[] joins = new float[COUNT];
  private final float[] parts = new float[COUNT];

  private ColourGraph graph = new ColourGraph();
  private final HSearch hSearch;
  private float peak;

  ColourFeatures(HSearch hSearch) {
    this.hSearch = hSearch;
  }

  void prepare(ColourGraph colourGraph, ProofCache proofs, PointSet moves) {
    graph = colourGraph;
    proofs.nearMisses(nearWins, nearSegments);
    resistance.solve(graph, hSearch);
    peak = 1e-3f;
    for (int move = moves.first(); move < COUNT; move = moves.after(move)) {
      peak = Math.max(peak, resistance.current[move]);
    }
    toFirst.clear();
    toLast.clear();
    Arrays.fill(joins, 0);
    Arrays.fill(parts, 0);
    for (int index = 0; index < hSearch.pairCount(); index++) {
      VcList vcs = hSearch.pair(index);
      int inner = Math.min(vcs.one(), vcs.other());
      int outer = Math.max(vcs.one(), vcs.other());
      if (vcs.fullCount() > 0 && outer >= FIRST_EDGE) {
        (outer == FIRST_EDGE ? toFirst : toLast).add(inner);
      } else if (isOnlySemi(vcs) && graph.groups.has(inner) && graph.groups.has(outer)) {
        addVoltage(vcs);
      }
    }
  }

  private void addVoltage(VcList vcs) {
    float drop = Math.abs(resistance.potential[vcs.one()] - resistance.potential[vcs.other()]);
    for (int index = 0; index < vcs.semiCount(); index++) {
      joins[vcs.key(index)] = Math.max(joins[vcs.key(index)], drop);
    }
    vcs.defences(scratch);
    for (int cell = scratch.first(); cell < COUNT; cell = scratch.after(cell)) {
      parts[cell] = Math.max(parts[cell], drop);
    }
  }

  /** Writes the board's features from an index on, and returns the next index. */
  int describeBoard(float[] values, int start) {
    int at = start;
    values[at++] = (float) Math.log(resistance.conductance);
    values[at++] = peak;
    values[at++] = Math.min(toFirst.count(), toLast.count()) / 12f;
    values[at++] = Math.max(toFirst.count(), toLast.count()) / 12f;
    return at;
  }

  /** Writes a move's features from an index on, and returns the next index. */
  int describe(int move, float[] values, int start) {
    long low = graph.touchingLow(move);
    long high = graph.touchingHigh(move);
    float nearCurrent = 0;
    float lowest = resistance.potential[move];
    float highest = lowest;
    for (int next = first(low, high); next < COUNT; next = after(low, high, next)) {
      float potential = resistance.potential[next];
      nearCurrent += graph.cells.has(next) ? resistance.current[next] : 0;
      lowest = potential < lowest ? potential : lowest;
      highest = potential > highest ? potential : highest;
    }
    boolean firstIsNearer = resistance.potential[move] < 0.5f;
    VcList toNearer = hSearch.between(move, firstIsNearer ? FIRST_EDGE : LAST_EDGE);
    VcList toFarther = hSearch.between(move, firstIsNearer ? LAST_EDGE : FIRST_EDGE);
    hSearch.capturedBy(move, scratch);
    int at = start;
    values[at++] = 2 * root(resistance.current[move]);
    values[at++] = resistance.current[move] / peak;
    values[at++] = 3 * root(resistance.power[move]);
    values[at++] = 2 * root(resistance.exposure[move]);
    values[at++] = root(nearCurrent);
    values[at++] = 3 * (highest - lowest);
    values[at++] = 3 * Math.abs(resistance.potential[move] - 0.5f);
    values[at++] = resistance.anchors[move] / 3;
    values[at++] = count(low & graph.groups.low, high & graph.groups.high);
    values[at++] = count(low & graph.cells.low, high & graph.cells.high) / 3f;
    values[at++] = root(count(graph.reachLow(move), graph.reachHigh(move))) / 3;
    values[at++] = (high & EDGES) == 0 ? 0 : 1;
    values[at++] = root(scratch.count());
    values[at++] = fullStrength(toNearer);
    values[at++] = semiStrength(toNearer);
    values[at++] = fullStrength(toFarther);
    values[at++] = semiStrength(toFarther);
    values[at++] = toNearer == null ? 0 : toNearer.fullCount() / 3f;
    values[at++] = toNearer == null ? 0 : closeness(toNearer);
    values[at++] = toFarther == null ? 0 : closeness(toFarther);
    values[at++] = shareIn(firstIsNearer ? toFirst : toLast, low, high);
    values[at++] = shareIn(firstIsNearer ? toLast : toFirst, low, high);
    values[at++] = 3 * joins[move];
    values[at++] = 3 * parts[move];
    values[at++] = nearWins.has(move) ? 1 : 0;
    values[at++] = nearSegments.has(move) ? 1 : 0;
    values[at++] = 3 * virtualSpan(move, false);
    values[at++] = 3 * virtualSpan(move, true);
    return at;
  }

  /** Returns a cell's connections to the group that holds a stone, or null if there are none. */
  @Nullable VcList toGroupOf(int stone, int cell) {
    return hSearch.between(graph.groupOf(stone), cell);
  }

  /** Returns the voltage across the groups that a cell is connected to. */
  private float virtualSpan(int cell, boolean semisCount) {
    float lowest = resistance.potential[cell];
    float highest = lowest;
    for (int group = graph.groups.first(); group < COUNT; group = graph.groups.after(group)) {
      VcList vcs = hSearch.between(group, cell);
      if (vcs != null && (semisCount || vcs.fullCount() > 0)) {
        float potential = resistance.potential[group];
        lowest = potential < lowest ? potential : lowest;
        highest = potential > highest ? potential : highest;
      }
    }
    return highest - lowest;
  }

  /** More the smaller the carrier of the first full connection or, without one, the first semi. */
  static float closeness(VcList vcs) {
    return 2 / root(1 + vcs.firstCarrierSize());
  }

  private static float shareIn(PointSet points, long low, long high) {
    return count(points.low & low, points.high & high) / 3f;
  }

  /** Zero without a full connection, and more the fewer moves break it. */
  private float fullStrength(@Nullable VcList vcs) {
    if (vcs == null || vcs.fullCount() == 0) {
      return 0;
    }
    vcs.weakCells(scratch);
    return 0.5f + 1 / root(1 + scratch.count());
  }

  /** Zero unless there are only semis, and more the fewer moves break them all. */
  private float semiStrength(@Nullable VcList vcs) {
    if (vcs == null || !isOnlySemi(vcs)) {
      return 0;
    }
    vcs.defences(scratch);
    return 2 / root(1 + scratch.count());
  }

  private static boolean isOnlySemi(VcList vcs) {
    return vcs.fullCount() == 0 && vcs.semiCount() > 0;
  }

  private static float root(float value) {
    return (float) Math.sqrt(value);
  }
}
