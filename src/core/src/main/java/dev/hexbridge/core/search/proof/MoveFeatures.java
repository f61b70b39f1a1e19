package dev.hexbridge.core.search.proof;

import static dev.hexbridge.core.tactics.Points.COUNT;
import static dev.hexbridge.core.tactics.Points.EDGES;
import static dev.hexbridge.core.tactics.Points.FIRST_EDGE;
import static dev.hexbridge.core.tactics.Points.LAST_EDGE;
import static dev.hexbridge.core.tactics.Points.after;
import static dev.hexbridge.core.tactics.Points.count;
import static dev.hexbridge.core.tactics.Points.first;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.tactics.Board;
import dev.hexbridge.core.tactics.Deduction;
import dev.hexbridge.core.tactics.Graph;
import dev.hexbridge.core.tactics.HSearch;
import dev.hexbridge.core.tactics.Links;
import dev.hexbridge.core.tactics.PointSet;
import org.jspecify.annotations.Nullable;

/**
 * Describes a candidate move to the {@link OddsModel}, in numbers of about unit size. Any change
 * here needs the model to be trained again.
 */
final class MoveFeatures {
  private static final int FOR_POSITION = 8;
  private static final int FOR_COLOUR = 18;

  static final int SIZE = FOR_POSITION + 2 * FOR_COLOUR;

  private final float[] values = new float[SIZE];
  private final Side own = new Side();
  private final Side opposing = new Side();
  private final PointSet scratch = new PointSet();
  private final Deduction deduction;

  MoveFeatures(Deduction deduction) {
    this.deduction = deduction;
  }

  /** Prepares for the moves of a board for which the deduction has just found no winner. */
  void prepare(Board board, Colour mover, PointSet candidates) {
    own.prepare(board.graph(mover), deduction.own(), candidates);
    opposing.prepare(board.graph(mover.opponent()), deduction.opposing(), candidates);
    values[0] = (float) Math.log(own.circuit.conductance);
    values[1] = (float) Math.log(opposing.circuit.conductance);
    values[2] = (float) Math.log(candidates.count()) / 2;
    values[3] = (float) Math.log(deduction.mustplay().count()) / 2;
    values[4] = board.cells().count() / 64f;
    values[5] = own.peak;
    values[6] = opposing.peak;
  }

  /** Returns a move's features, in an array that the next call overwrites. */
  float[] of(int move) {
    Links threats = deduction.opposing().between(FIRST_EDGE, LAST_EDGE);
    int keys = 0;
    for (int index = 0; threats != null && index < threats.semiCount(); index++) {
      keys += threats.key(index) == move ? 1 : 0;
    }
    values[7] = keys == 0 ? 0 : 1;
    own.describe(move, deduction.own(), FOR_POSITION);
    opposing.describe(move, deduction.opposing(), FOR_POSITION + FOR_COLOUR);
    return values;
  }

  private static float root(float value) {
    return (float) Math.sqrt(value);
  }

  /** One colour's interest in the cells. */
  private final class Side {
    private final Circuit circuit = new Circuit();
    private Graph graph = new Graph();
    private float peak;

    void prepare(Graph colourGraph, HSearch connections, PointSet candidates) {
      graph = colourGraph;
      circuit.solve(graph, connections);
      peak = 1e-3f;
      for (int move = candidates.first(); move < COUNT; move = candidates.after(move)) {
        peak = Math.max(peak, circuit.current[move]);
      }
    }

    void describe(int move, HSearch connections, int start) {
      long low = graph.touchingLow(move);
      long high = graph.touchingHigh(move);
      float nearCurrent = 0;
      float lowest = circuit.potential[move];
      float highest = lowest;
      for (int next = first(low, high); next < COUNT; next = after(low, high, next)) {
        float potential = circuit.potential[next];
        nearCurrent += graph.cells.has(next) ? circuit.current[next] : 0;
        lowest = potential < lowest ? potential : lowest;
        highest = potential > highest ? potential : highest;
      }
      boolean firstIsNearer = circuit.potential[move] < 0.5f;
      Links toNearer = connections.between(move, firstIsNearer ? FIRST_EDGE : LAST_EDGE);
      Links toFarther = connections.between(move, firstIsNearer ? LAST_EDGE : FIRST_EDGE);
      connections.capturedBy(move, scratch);
      int at = start;
      values[at++] = 2 * root(circuit.current[move]);
      values[at++] = circuit.current[move] / peak;
      values[at++] = 3 * root(circuit.power[move]);
      values[at++] = 2 * root(circuit.exposure[move]);
      values[at++] = root(nearCurrent);
      values[at++] = 3 * (highest - lowest);
      values[at++] = 3 * Math.abs(circuit.potential[move] - 0.5f);
      values[at++] = circuit.anchors[move] / 3;
      values[at++] = count(low & graph.groups.low, high & graph.groups.high);
      values[at++] = count(low & graph.cells.low, high & graph.cells.high) / 3f;
      values[at++] = root(count(graph.reachLow(move), graph.reachHigh(move))) / 3;
      values[at++] = (high & EDGES) == 0 ? 0 : 1;
      values[at++] = root(scratch.count());
      values[at++] = firmness(toNearer);
      values[at++] = promise(toNearer);
      values[at++] = firmness(toFarther);
      values[at++] = promise(toFarther);
      values[at] = toNearer == null ? 0 : toNearer.fullCount() / 3f;
    }

    /** Zero without a full connection, and more the fewer moves break it. */
    private float firmness(@Nullable Links links) {
      if (links == null || links.fullCount() == 0) {
        return 0;
      }
      links.weakCells(scratch);
      return 0.5f + 1 / root(1 + scratch.count());
    }

    /** Zero unless there are only semis, and more the fewer moves break them all. */
    private float promise(@Nullable Links links) {
      return links == null || links.fullCount() > 0 || links.semiCount() == 0
          ? 0
          : 2 / root(1 + links.defences());
    }
  }
}
