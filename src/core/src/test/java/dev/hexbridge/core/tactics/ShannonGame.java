package dev.hexbridge.core.tactics;

import static dev.hexbridge.core.tactics.Points.COUNT;

import java.util.stream.IntStream;

/** Minimax for a connection between any two points of a graph, inside a small carrier. */
final class ShannonGame {
  static final int MOST_CELLS = 9;

  private final ColourGraph graph;
  private final int one;
  private final int other;
  private final int[] cells;

  private ShannonGame(ColourGraph graph, int one, int other, int[] cells) {
    this.graph = graph;
    this.one = one;
    this.other = other;
    this.cells = cells;
  }

  /** Tells whether the ends can be joined after the key, if any, with the opponent moving next. */
  static boolean holds(ColourGraph graph, int one, int other, PointSet carrier, int key) {
    int[] cells = IntStream.range(0, COUNT).filter(carrier::has).toArray();
    int stones = 0;
    for (int index = 0; index < cells.length; index++) {
      if (!graph.cells.has(cells[index]) || cells[index] == one || cells[index] == other) {
        return false;
      }
      stones |= cells[index] == key ? 1 << index : 0;
    }
    int empty = ((1 << cells.length) - 1) & ~stones;
    return (key == StaticAnalysis.ANY_MOVE || stones != 0)
        && new ShannonGame(graph, one, other, cells).joins(stones, empty, false);
  }

  private boolean joins(int stones, int empty, boolean joinerMoves) {
    if (!linked(stones | empty)) {
      return false;
    }
    if (linked(stones)) {
      return true;
    }
    for (int rest = empty; rest != 0; rest &= rest - 1) {
      int move = Integer.lowestOneBit(rest);
      if (joins(joinerMoves ? stones | move : stones, empty & ~move, !joinerMoves) == joinerMoves) {
        return joinerMoves;
      }
    }
    return !joinerMoves;
  }

  private boolean linked(int stones) {
    PointSet through = new PointSet();
    through.set(graph.groups);
    through.add(other);
    for (int rest = stones; rest != 0; rest &= rest - 1) {
      through.add(cells[Integer.numberOfTrailingZeros(rest)]);
    }
    PointSet reached = new PointSet();
    graph.flood(one, through.low, through.high, reached);
    return reached.has(other);
  }
}
