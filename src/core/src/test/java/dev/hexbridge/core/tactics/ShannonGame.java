package dev.hexbridge.core.tactics;

import static dev.hexbridge.core.tactics.Points.COUNT;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;

/** Minimax for a connection between any two points of a graph, inside a small carrier. */
final class ShannonGame {
  private static final int MOST_CELLS = 9;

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

  /** Checks all that a search holds; returns how many connections that was. */
  static int checkAll(ColourGraph graph, HSearch search) {
    PointSet carrier = new PointSet();
    int checked = 0;
    for (int pair = 0; pair < search.pairCount(); pair++) {
      VcList vcs = search.pair(pair);
      for (int index = 0; index < vcs.fullCount(); index++) {
        vcs.full(index, carrier);
        checked += check(graph, vcs.one(), vcs.other(), carrier, StaticAnalysis.ANY_MOVE);
      }
      for (int index = 0; index < vcs.semiCount(); index++) {
        vcs.semi(index, carrier);
        checked += check(graph, vcs.one(), vcs.other(), carrier, vcs.key(index));
      }
    }
    return checked;
  }

  /**
   * Fails unless a connection holds. Returns 1, or 0 if it is a mere touch or too large to check.
   */
  static int check(ColourGraph graph, int one, int other, PointSet carrier, int key) {
    if (carrier.count() > MOST_CELLS) {
      return 0;
    }
    assertThat(holds(graph, graph.groupOf(one), graph.groupOf(other), carrier, key))
        .as("%d to %d by %d", one, other, key)
        .isTrue();
    return carrier.isEmpty() ? 0 : 1;
  }

  /** Tells whether the ends can be joined after the key, if any, with the opponent moving next. */
  private static boolean holds(ColourGraph graph, int one, int other, PointSet carrier, int key) {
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
