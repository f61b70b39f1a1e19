package dev.hexbridge.core.search.proof;

import static dev.hexbridge.core.tactics.Points.COUNT;
import static dev.hexbridge.core.tactics.Points.after;
import static dev.hexbridge.core.tactics.Points.first;
import static dev.hexbridge.core.tactics.Points.high;
import static dev.hexbridge.core.tactics.Points.low;

import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.tactics.ColourGraph;
import dev.hexbridge.core.tactics.HSearch;
import dev.hexbridge.core.tactics.PointSet;
import dev.hexbridge.core.tactics.VcList;
import java.util.Arrays;

/**
 * A colour's graph as an electrical network, with a wire for each touch and each full connection
 * and one volt between the edges. The current shows which cells matter to that colour.
 *
 * <p>Points are eliminated one by one, cells in row order before groups. A cell then has only about
 * a row of neighbours left, so this costs far less than a dense solve.
 */
final class Resistance {
  private static final float CELL_WIRE = 1;
  private static final float GROUP_WIRE = 2;
  private static final float VIRTUAL_WIRE = 1;

  /** Keeps a point that is cut off from dividing by zero. */
  private static final float LEAK = 1e-6f;

  /** By point, the potential from 0 to 1. */
  final float[] potential = new float[COUNT];

  /** By point, the share of the current that passes through. */
  final float[] current = new float[COUNT];

  /** By point, the share of the power that is spent in its wires. */
  final float[] power = new float[COUNT];

  /** By cell, the share of the current in the connections that a move there breaks. */
  final float[] exposure = new float[COUNT];

  /** By point, the number of groups and edges that it has a full connection to. */
  final float[] anchors = new float[COUNT];

  float conductance;

  // Indexed by place in the order of elimination; a wire is listed at its earlier end.
  private final float[][] wires = new float[COUNT][COUNT];
  private final long[] wired = new long[2 * COUNT];
  private final float[] resistance = new float[COUNT];
  private final int[] pointAt = new int[COUNT];
  private final int[] placeOf = new int[COUNT];
  private int size;

  // The pairs of cells that touch, each as one number.
  private final int[] touches = new int[COUNT * Size.DIRECTIONS / 2];
  private int touchCount;

  private final int[] near = new int[COUNT];
  private final float[] nearWire = new float[COUNT];
  private final PointSet weak = new PointSet();

  void solve(ColourGraph graph, HSearch hSearch) {
    size = touchCount = 0;
    place(graph.cells);
    place(graph.groups);
    PointSet cells = graph.cells;
    for (int cell = cells.first(); cell < COUNT; cell = cells.after(cell)) {
      long low = graph.touchingLow(cell) & cells.low;
      long high = graph.touchingHigh(cell) & cells.high;
      for (int next = after(low, high, cell); next < COUNT; next = after(low, high, next)) {
        connect(cell, next, CELL_WIRE);
        touches[touchCount++] = cell * COUNT + next;
      }
    }
    for (int index = 0; index < hSearch.pairCount(); index++) {
      VcList vcs = hSearch.pair(index);
      if (vcs.fullCount() > 0) {
        connect(vcs.one(), vcs.other(), wire(vcs));
      }
    }
    eliminate();
    substitute();
    measure(hSearch);
  }

  private void place(PointSet points) {
    for (int point = points.first(); point < COUNT; point = points.after(point)) {
      wired[2 * size] = wired[2 * size + 1] = 0;
      current[point] = power[point] = exposure[point] = anchors[point] = 0;
      pointAt[size] = point;
      placeOf[point] = size++;
    }
  }

  private float wire(VcList vcs) {
    vcs.full(0, weak);
    return weak.isEmpty() ? GROUP_WIRE : VIRTUAL_WIRE;
  }

  private void connect(int one, int other, float wire) {
    int earlier = Math.min(placeOf[one], placeOf[other]);
    int later = Math.max(placeOf[one], placeOf[other]);
    wires[earlier][later] += wire;
    wired[2 * earlier] |= low(later);
    wired[2 * earlier + 1] |= high(later);
  }

  /** Replaces each point but the edges by wires between its neighbours. */
  private void eliminate() {
    for (int place = 0; place < size - 2; place++) {
      long low = wired[2 * place];
      long high = wired[2 * place + 1];
      int count = 0;
      float total = LEAK;
      for (int next = first(low, high); next < COUNT; next = after(low, high, next)) {
        near[count] = next;
        nearWire[count] = wires[place][next];
        total += nearWire[count++];
      }
      resistance[place] = 1 / total;
      for (int one = 0; one < count - 1; one++) {
        int next = near[one];
        low &= ~low(next);
        high &= ~high(next);
        wired[2 * next] |= low;
        wired[2 * next + 1] |= high;
        float share = nearWire[one] * resistance[place];
        float[] row = wires[next];
        for (int other = one + 1; other < count; other++) {
          row[near[other]] += share * nearWire[other];
        }
      }
    }
  }

  /** Finds the potentials from the edges backwards, and leaves the wires clear for the next use. */
  private void substitute() {
    conductance = wires[size - 2][size - 1] + LEAK;
    wires[size - 2][size - 1] = 0;
    potential[pointAt[size - 2]] = 0;
    potential[pointAt[size - 1]] = 1;
    for (int place = size - 3; place >= 0; place--) {
      long low = wired[2 * place];
      long high = wired[2 * place + 1];
      float[] row = wires[place];
      float sum = 0;
      for (int next = first(low, high); next < COUNT; next = after(low, high, next)) {
        sum += row[next] * potential[pointAt[next]];
      }
      Arrays.fill(row, place, size, 0);
      potential[pointAt[place]] = sum * resistance[place];
    }
  }

  private void measure(HSearch hSearch) {
    for (int index = 0; index < touchCount; index++) {
      flow(touches[index] / COUNT, touches[index] % COUNT, CELL_WIRE);
    }
    for (int index = 0; index < hSearch.pairCount(); index++) {
      VcList vcs = hSearch.pair(index);
      if (vcs.fullCount() > 0) {
        float flow = flow(vcs.one(), vcs.other(), wire(vcs));
        anchors[vcs.one()]++;
        anchors[vcs.other()]++;
        vcs.weakCells(weak);
        for (int cell = weak.first(); cell < COUNT; cell = weak.after(cell)) {
          exposure[cell] += flow;
        }
      }
    }
  }

  private float flow(int one, int other, float wire) {
    float drop = Math.abs(potential[one] - potential[other]);
    float flow = drop * wire / conductance;
    current[one] += flow / 2;
    current[other] += flow / 2;
    power[one] += flow * drop;
    power[other] += flow * drop;
    return flow;
  }
}
