package dev.hexbridge.core.search.mcts;

import dev.hexbridge.core.board.Cell;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A move that a tree search has tried.
 *
 * @param moves the move, and the play expected after it
 * @param winChance its player's prospects after it
 * @param visits the work that it got
 */
public record Variation(List<Cell> moves, WinChance winChance, int visits) {
  /** Returns the move itself. */
  public Cell move() {
    return moves.getFirst();
  }

  /** Returns a node's lines, the best first. */
  static List<Variation> best(SearchNode node, int count, double calibration) {
    return triedEdges(node)
        .boxed()
        .sorted(ranking(node))
        .limit(count)
        .map(e -> of(node, e, calibration))
        .toList();
  }

  private static Variation of(SearchNode node, int edge, double calibration) {
    List<Cell> moves = new ArrayList<>(List.of(node.move(edge)));
    for (SearchNode next = node.child(edge); triedEdges(next).findAny().isPresent(); ) {
      int reply = triedEdges(next).boxed().min(ranking(next)).orElseThrow();
      moves.add(next.move(reply));
      next = next.child(reply);
    }
    WinChance winChance =
        node.isLost() ? WinChance.LOST : WinChance.of(node.child(edge), calibration).opposite();
    return new Variation(List.copyOf(moves), winChance, node.edgeVisits[edge]);
  }

  static IntStream triedEdges(SearchNode node) {
    return IntStream.range(0, node.opened).filter(node::isTried);
  }

  private static Comparator<Integer> ranking(SearchNode node) {
    return Comparator.<Integer>comparingInt(edge -> rank(node, node.child(edge)))
        .thenComparingDouble(edge -> -merit(node, edge));
  }

  /** When every move loses, the refuted ones compete too: they may be the hardest to refute. */
  private static int rank(SearchNode node, SearchNode child) {
    return child.isLost() ? 0 : child.isWon() && !node.isLost() ? 2 : 1;
  }

  /** Visits show what the search has come to trust; a better value lets a latecomer catch up. */
  private static double merit(SearchNode node, int edge) {
    double value = node.isLost() ? 0 : -node.child(edge).value;
    return Math.log(node.edgeVisits[edge] + node.prior(edge)) + 6 * value;
  }
}
