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
 * @param outlook its player's prospects after it
 * @param visits the work that it got
 */
public record Line(List<Cell> moves, Outlook outlook, int visits) {
  /** Returns the move itself. */
  public Cell move() {
    return moves.get(0);
  }

  /** Returns a node's lines, the best first. */
  static List<Line> best(Node node, int count) {
    return triedEdges(node)
        .boxed()
        .sorted(ranking(node))
        .limit(count)
        .map(e -> of(node, e))
        .toList();
  }

  private static Line of(Node node, int edge) {
    List<Cell> moves = new ArrayList<>(List.of(node.move(edge)));
    for (Node next = node.child(edge); triedEdges(next).findAny().isPresent(); ) {
      int reply = triedEdges(next).boxed().min(ranking(next)).orElseThrow();
      moves.add(next.move(reply));
      next = next.child(reply);
    }
    Outlook outlook = node.isLost() ? Outlook.LOST : Outlook.of(node.child(edge)).opposite();
    return new Line(List.copyOf(moves), outlook, node.edgeVisits[edge]);
  }

  static IntStream triedEdges(Node node) {
    return IntStream.range(0, node.opened).filter(edge -> node.child(edge).visits > 0);
  }

  private static Comparator<Integer> ranking(Node node) {
    return Comparator.<Integer>comparingInt(edge -> rank(node, node.child(edge)))
        .thenComparingDouble(edge -> -merit(node, edge));
  }

  /** When every move loses, the refuted ones compete too: they may be the hardest to refute. */
  private static int rank(Node node, Node child) {
    return child.isLost() ? 0 : child.isWon() && !node.isLost() ? 2 : 1;
  }

  /** Visits show what the search has come to trust; a better value lets a latecomer catch up. */
  private static double merit(Node node, int edge) {
    double value = node.isLost() ? 0 : -node.child(edge).value;
    return Math.log(node.edgeVisits[edge] + node.prior(edge)) + 6 * value;
  }
}
