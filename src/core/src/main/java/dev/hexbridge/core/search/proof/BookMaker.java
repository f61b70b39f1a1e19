package dev.hexbridge.core.search.proof;

import static java.util.Objects.requireNonNull;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.budget.Budget;
import dev.hexbridge.core.tactics.Verdict;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Makes a {@link Book} by solving from the empty boards outwards. Every position solved is kept,
 * and the moves from it are solved too while it has few stones or was slow to solve.
 */
public final class BookMaker {
  private BookMaker() {}

  /**
   * What a book holds.
   *
   * @param maxSide the largest board, which gets its first moves at least
   * @param maxDeepSide the largest board that gets more
   * @param allPlies there, every position this many moves into a game is included
   * @param slowNodes and so is every move from a position that took this many nodes
   */
  public record Scope(int maxSide, int maxDeepSide, int allPlies, long slowNodes) {
    private boolean goesOnFrom(Position position, long nodes) {
      return position.size().width() > maxDeepSide
          ? position.stoneCount() == 0
          : position.stoneCount() < allPlies || nodes >= slowNodes;
    }
  }

  /**
   * Solves, and gives the same book for the same arguments, unless saved proofs offer other moves.
   *
   * @param progress told each position once it is solved
   */
  public static Book make(Scope scope, Resources resources, Consumer<Position> progress) {
    Map<Position, Verdict> verdicts = new HashMap<>();
    Set<Long> seen = new HashSet<>();
    Queue<Position> waiting = new ArrayDeque<>();
    for (int side = 1; side <= scope.maxSide; side++) {
      waiting.add(Position.empty(Size.square(side)));
    }
    while (!waiting.isEmpty()) {
      Position position = waiting.remove();
      Budget budget = new Budget(Limits.none(), 1);
      // Saved proofs would hide which positions are slow.
      Resources own =
          position.size().width() > scope.maxDeepSide ? resources : resources.withLog(null);
      verdicts.put(position, requireNonNull(new Prover(position, budget, own).solve()));
      progress.accept(position);
      if (scope.goesOnFrom(position, budget.nodes())) {
        for (Cell cell : position.emptyCells()) {
          Position next = position.play(cell);
          if (Book.canHold(next) && next.connected() == null && seen.add(Book.key(next))) {
            waiting.add(next);
          }
        }
      }
    }
    return Book.of(verdicts);
  }
}
