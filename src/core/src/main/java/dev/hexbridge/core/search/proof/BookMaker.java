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
  private static final long TABLE_BYTES = 256L << 20;

  private BookMaker() {}

  /**
   * Solves, and always gives the same book for the same arguments.
   *
   * @param maxSide the largest board
   * @param allPlies every position this many moves into a game is included
   * @param slowNodes so is every move from a position that took this many nodes
   * @param progress told each position once it is solved
   */
  public static Book make(int maxSide, int allPlies, long slowNodes, Consumer<Position> progress) {
    Resources resources = new Resources(TABLE_BYTES);
    Map<Position, Verdict> verdicts = new HashMap<>();
    Set<Long> seen = new HashSet<>();
    Queue<Position> waiting = new ArrayDeque<>();
    for (int side = 1; side <= maxSide; side++) {
      waiting.add(Position.empty(Size.square(side)));
    }
    while (!waiting.isEmpty()) {
      Position position = waiting.remove();
      Budget budget = new Budget(Limits.none(), 1);
      verdicts.put(position, requireNonNull(new Prover(position, budget, resources).solve()));
      progress.accept(position);
      if (position.stoneCount() < allPlies || budget.nodes() >= slowNodes) {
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
