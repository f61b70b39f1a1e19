package dev.hexbridge.core.search.proof;

import static dev.hexbridge.core.tactics.Points.COUNT;
import static dev.hexbridge.core.tactics.Points.EDGES;
import static dev.hexbridge.core.tactics.Points.FIRST_EDGE;
import static dev.hexbridge.core.tactics.Points.LAST_EDGE;
import static dev.hexbridge.core.tactics.Points.after;
import static dev.hexbridge.core.tactics.Points.count;
import static dev.hexbridge.core.tactics.Points.first;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.tactics.ColourGraph;
import dev.hexbridge.core.tactics.GraphBoard;
import dev.hexbridge.core.tactics.HSearch;
import dev.hexbridge.core.tactics.PointSet;
import dev.hexbridge.core.tactics.StaticAnalysis;
import dev.hexbridge.core.tactics.VcList;
import org.jspecify.annotations.Nullable;

/**
 * Describes a candidate move to the {@link OddsModel}, in numbers of about unit size. Any change
 * here needs the model to be trained again.
 */
public final class MoveFeatures {
  private static final int FOR_POSITION = 8;
  private static final int FOR_COLOUR = 18;

  public static final int SIZE = FOR_POSITION + 2 * FOR_COLOUR;

  private final float[] values = new float[SIZE];
  private final Side own = new Side();
  private final Side opposing = new Side();
  private final PointSet scratch = new PointSet();
  private final StaticAnalysis analysis;

  public MoveFeatures(StaticAnalysis analysis) {
    this.analysis = analysis;
  }

  /** Prepares for the moves of a board for which the static analysis has just found no winner. */
  public void prepare(GraphBoard board, Colour mover, PointSet candidates) {
    own.prepare(board.graph(mover), analysis.own(), candidates);
    opposing.prepare(board.graph(mover.opponent()), analysis.opposing(), candidates);
    values[0] = (float) Math.log(own.resistance.conductance);
    values[1] = (float) Math.log(opposing.resistance.conductance);
    values[2] = (float) Math.log(candidates.count()) / 2;
    values[3] = (float) Math.log(analysis.mustplay().count()) / 2;
    values[4] = board.cells().count() / 64f;
    values[5] = own.peak;
    values[6] = opposing.peak;
  }

  /** Returns a move's features, in an array that the next call overwrites. */
  public float[] of(int move) {
    VcList threats = analysis.opposing().between(FIRST_EDGE, LAST_EDGE);
    int keys = 0;
    for (int index = 0; threats != null && index < threats.semiCount(); index++) {
      keys += threats.key(index) == move ? 1 : 0;
    }
    values[7] = keys == 0 ? 0 : 1;
    own.describe(move, analysis.own(), FOR_POSITION);
    opposing.describe(move, analysis.opposing(), FOR_POSITION + FOR_COLOUR);
    return values;
  }

  private static float root(float value) {
    return (float) Math.sqrt(value);
  }

  /** One colour's interest in the cells. */
  private final class Side {
    private final Resistance resistance = new Resistance();
    private ColourGraph graph = new ColourGraph();
    private float peak;

    void prepare(ColourGraph colourGraph, HSearch hSearch, PointSet candidates) {
      graph = colourGraph;
      resistance.solve(graph, hSearch);
      peak = 1e-3f;
      for (int move = candidates.first(); move < COUNT; move = candidates.after(move)) {
        peak = Math.max(peak, resistance.current[move]);
      }
    }

    void describe(int move, HSearch hSearch, int start) {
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
      values[at] = toNearer == null ? 0 : toNearer.fullCount() / 3f;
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
      return vcs == null || vcs.fullCount() > 0 || vcs.semiCount() == 0
          ? 0
          : 2 / root(1 + vcs.defences());
    }
  }
}
