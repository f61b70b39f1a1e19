package dev.hexbridge.core.engine;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.search.Evaluator;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.budget.SearchThreads;
import dev.hexbridge.core.search.mcts.TreeSearch;
import dev.hexbridge.core.search.mcts.WinChance;
import dev.hexbridge.core.tactics.Tactics;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * The tree search and the solver at work on positions, without the pie rule. It belongs to one
 * thread.
 */
final class MasterSearch {
  /** With this few cells alive the solver usually finishes, so it gets most of the budget. */
  private static final int FEW_CELLS = 49;

  /** With more, it first looks for a cheap proof, whatever the network thinks. */
  private static final int PROBE_NODES = 1_000;

  private static final double PROBE_SHARE = 0.15;

  /** With more cells alive than this, one is seldom found. */
  private static final int MANY_CELLS = 75;

  private static final double PROBE_SHARE_WITH_MANY = 0.05;

  /** It gets more only where the tree search has this little doubt. */
  private static final double LITTLE_DOUBT = 0.005;

  private static final int LEAST_VISITS_TO_DECIDE = 32;

  /** With the tree's own memory, this keeps a search under 64 MiB. */
  private static final int SOLVER_MIB = 24;

  private final Tactics tactics = new Tactics();
  private final Map<Position, Optional<Cell>> forcedWins = new HashMap<>();
  private final Solver solver;
  private final TreeSearch tree;

  MasterSearch(Evaluator evaluator, SearchThreads threads, long seed) {
    solver =
        new Solver().withMemoryMib(SOLVER_MIB).withThreads(threads.count(), threads.executor());
    tree = new TreeSearch(evaluator, tactics, threads, seed);
  }

  /** Lets go of the positions asked about so far, but keeps what is known while there is room. */
  void moveOn() {
    forcedWins.clear();
    tree.releaseRoots();
  }

  /** Does the work that costs no nodes on an unfinished position, after which it has moves. */
  void prepare(Position position) {
    forcedWins
        .computeIfAbsent(position, fresh -> Optional.ofNullable(ForcedWin.find(fresh)))
        .ifPresent(move -> tree.settleMove(position, move, true));
    tree.prepare(position);
  }

  /**
   * Works on an unfinished position until it is settled or the budget ends.
   *
   * @param width how many moves should be compared
   */
  void think(Position position, int width, BudgetShare budget) {
    prepare(position);
    if (isProven(position)) {
      return;
    }
    int liveCells = tactics.liveCellCount(position);
    if (liveCells <= FEW_CELLS) {
      budget.spend(0.75, part -> solve(position, Long.MAX_VALUE, part));
    } else {
      double probeShare = liveCells <= MANY_CELLS ? PROBE_SHARE : PROBE_SHARE_WITH_MANY;
      budget.spend(probeShare, part -> probe(position, part));
      budget.spend(0.5, part -> deepen(position, width, part));
      double chance = tree.evaluate(position).probability();
      // To one who must move, a proof of the loss is of no use.
      if (chance > 1 - LITTLE_DOUBT || (chance < LITTLE_DOUBT && width > 1)) {
        budget.spend(0.4, part -> solve(position, Long.MAX_VALUE, part));
      }
    }
    deepen(position, width, budget);
  }

  /** Returns a test of whether the rest of a budget could no longer change the best move. */
  BooleanSupplier whenDecided(Position position, BudgetShare budget) {
    // The solver goes first, and may overturn any lead that is left from earlier searches.
    int leastVisits = tree.visits(position) + LEAST_VISITS_TO_DECIDE;
    return () -> tree.visits(position) >= leastVisits && tree.lead(position) > budget.nodesLeft();
  }

  /** Looks for a cheap proof. */
  void probe(Position position, BudgetShare budget) {
    if (budget.reached() == null) {
      solve(position, PROBE_NODES, budget);
    }
  }

  /** Where {@link #think} found a proof, works out which of the other moves deserve a mention. */
  void compareSettled(Position position, int width, BudgetShare budget) {
    if (!isProven(position)) {
      return;
    }
    if (width > 1 && tree.evaluate(position).equals(WinChance.WON)) {
      budget.spend(0.7, part -> solveAllMoves(position, part));
    }
    budget.spend(0.25, part -> tree.deepen(position, width, part.budget()));
  }

  /** Runs the tree search alone. */
  void deepen(Position position, int width, BudgetShare budget) {
    if (!isProven(position)) {
      tree.deepen(position, width, budget.budget());
    }
  }

  /** Makes sure that a move is among those weighed. */
  void consider(Position position, Cell move) {
    tree.consider(position, move);
  }

  /** Returns the mover's chance in any position. */
  WinChance evaluate(Position position) {
    return tree.evaluate(position);
  }

  /** Returns a prepared position's best moves, and a forced win first. It changes nothing. */
  List<RootMove> best(Position position, int count) {
    Cell forced = forcedWins.getOrDefault(position, Optional.empty()).orElse(null);
    return tree.variations(position, forced == null ? count : Integer.MAX_VALUE).stream()
        .sorted(Comparator.comparing(line -> !line.move().equals(forced)))
        .limit(count)
        .map(line -> new RootMove(List.copyOf(line.moves()), line.winChance(), line.visits()))
        .toList();
  }

  /** Returns a winning move that gets on with the chain, or else the one given. */
  Cell shorterWin(Position position, Cell winning, BudgetShare budget) {
    return forcedWins
        .getOrDefault(position, Optional.empty())
        .orElseGet(() -> ShorterWin.instead(winning, position, tactics, budget.budget()));
  }

  private boolean isProven(Position position) {
    return tree.evaluate(position).isProven();
  }

  private void solve(Position position, long mostNodes, BudgetShare budget) {
    if (isProven(position)) {
      return;
    }
    Limits left = budget.budget().remaining();
    Solution solution =
        solver.solve(Game.from(position), left.withMaxNodes(Math.min(mostNodes, left.maxNodes())));
    budget.budget().charge(solution.nodes());
    if (solution.move() instanceof Cell winning) {
      tree.settleMove(position, winning, true);
    } else if (solution.provenWinner() == position.toMove().opponent()) {
      tree.settleLost(position);
    }
  }

  private void solveAllMoves(Position position, BudgetShare budget) {
    Solution solution = solver.solveAllMoves(Game.from(position), budget.budget().remaining());
    budget.budget().charge(solution.nodes());
    for (Cell cell : position.emptyCells()) {
      if (!solution.unknownMoves().contains(cell)) {
        tree.settleMove(position, cell, solution.winningMoves().contains(cell));
      }
    }
  }
}
