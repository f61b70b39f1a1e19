package dev.hexbridge.core.engine;

import static java.util.Objects.requireNonNull;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.engine.Analysis.Candidate;
import dev.hexbridge.core.engine.Analysis.FirstMove;
import dev.hexbridge.core.search.Evaluator;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.StopReason;
import dev.hexbridge.core.search.mcts.WinChance;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One call to {@link Analyst#analyze} or to an {@link AnalysisSession}. */
final class AnalysisRun {
  private static final double SWAP_MAP_SHARE = 0.4;

  /**
   * A search with no end cannot be shared out between the tree and the solver, so it runs in rounds
   * that double. The solver starts afresh in each, and while it runs the reports stand still.
   */
  private static final long FIRST_ROUND_NODES = 1 << 8;

  private static final long LARGEST_ROUND_NODES = 1 << 18;

  /** Days of work, and half of what the tree's counters hold. */
  private static final long MOST_VISITS = 1 << 30;

  private final ProgressTimer timer;
  private final Limits limits;
  private final Game game;
  private final MasterSearch stones;
  private final GameSearch search;
  private final Map<Cell, Double> policy;
  private final int everyMove;
  private final BudgetShare budget;
  private @Nullable Colour winnerInTheory;

  AnalysisRun(
      Game asked,
      MasterSearch stones,
      Evaluator evaluator,
      ProgressTimer timer,
      Limits limits,
      Function<Limits, BudgetShare> budgets) {
    this.timer = timer;
    this.limits = limits;
    this.stones = stones;
    budget = budgets.apply(timer.driving(limits));
    game = asked.resigned() == null ? asked : requireNonNull(asked.previous());
    search = new GameSearch(stones);
    policy = Impression.of(game.position(), evaluator, limits.seed()).policy();
    everyMove = game.size().area() + 1;
    winnerInTheory = GameSearch.winnerInTheory(game);
    if (!game.isOver()) {
      search.prepare(game);
    }
  }

  /** Gives some work so many nodes, or all that are left, of a budget that is shared by nodes. */
  static void spendNodes(BudgetShare budget, long nodes, Consumer<BudgetShare> work) {
    budget.spend(Math.min(1, nodes / budget.nodesLeft()), work);
  }

  /** Shares the limits out once, and lists at most so many moves. */
  Analysis analyze(int candidates, Consumer<Analysis> progress) {
    int width = width(candidates);
    boolean empty = game.position().stoneCount() == 0;
    return run(
        () -> best(width),
        empty ? this::swapMap : Map::of,
        () -> {
          if (empty) {
            budget.spend(SWAP_MAP_SHARE, part -> search.surveyFirstMoves(game, part));
          }
          search.thinkThrough(game, width, budget);
        },
        progress);
  }

  /** Works in rounds, so that it is as good as may be whenever it is stopped. */
  Analysis ponder(int compared, Consumer<Analysis> progress) {
    int width = width(compared);
    Supplier<List<RootMove>> moves = () -> best(everyMove);
    return run(
        moves,
        Map::of,
        () -> inRounds(moves, part -> search.thinkThrough(game, width, part)),
        progress);
  }

  /** Ponders on some of the empty cells alone. */
  Analysis ponderOnly(Set<Cell> cells, Consumer<Analysis> progress) {
    if (game.isOver()) {
      return ponder(1, progress);
    }
    Map<Cell, Double> priors = new LinkedHashMap<>(policy);
    priors.keySet().retainAll(cells);
    if (priors.isEmpty()) {
      throw new InvalidInputException("None of the moves to analyse is on an empty cell.");
    }
    // The theorems take it that the mover may play anywhere.
    winnerInTheory = null;
    ChosenMoveSearch chosen = new ChosenMoveSearch(game, stones, priors);
    return run(chosen::best, Map::of, () -> inRounds(chosen::best, chosen::think), progress);
  }

  /** Chooses master's move, and reports once more at the end. */
  Move move(Consumer<Analysis> progress) {
    if (game.isOver()) {
      throw new InvalidInputException("The game is over, so there is no move to choose.");
    }
    timer.start(() -> progress.accept(report(best(everyMove), Map.of(), false)));
    Move move = requireNonNull(MasterMove.choose(game, stones, limits.seed(), budget).move());
    progress.accept(report(best(everyMove), Map.of(), true));
    return move;
  }

  private Analysis run(
      Supplier<List<RootMove>> moves,
      Supplier<Map<Cell, FirstMove>> swapMap,
      Runnable work,
      Consumer<Analysis> progress) {
    timer.start(() -> progress.accept(report(moves.get(), swapMap.get(), false)));
    if (!game.isOver()) {
      work.run();
    }
    return report(moves.get(), swapMap.get(), true);
  }

  private void inRounds(Supplier<List<RootMove>> moves, Consumer<BudgetShare> work) {
    for (long nodes = FIRST_ROUND_NODES;
        budget.reached() == null;
        nodes = Math.min(2 * nodes, LARGEST_ROUND_NODES)) {
      long before = budget.nodes();
      spendNodes(budget, nodes, work);
      List<RootMove> sofar = moves.get();
      // In a proven position the rounds only sort the other moves, until that leaves one idle.
      boolean sorted = budget.nodes() - before < nodes / 8 || nodes == LARGEST_ROUND_NODES;
      if ((sofar.getFirst().winChance().isProven() && sorted)
          || sofar.stream().mapToLong(RootMove::visits).sum() >= MOST_VISITS) {
        return;
      }
    }
  }

  private int width(int candidates) {
    if (candidates < 1) {
      throw new InvalidInputException("Ask for at least one candidate, not " + candidates + ".");
    }
    return Math.min(candidates, everyMove);
  }

  private List<RootMove> best(int count) {
    return game.isOver() ? List.of() : search.best(game, count);
  }

  private Map<Cell, FirstMove> swapMap() {
    Map<Cell, FirstMove> map = new LinkedHashMap<>();
    for (Cell cell : game.size().cells()) {
      WinChance chance = search.ifKept(game, cell);
      map.put(
          cell,
          new FirstMove(chance.redProbability(game.toMove()), chance.provenWinner(game.toMove())));
    }
    return map;
  }

  private Analysis report(List<RootMove> moves, Map<Cell, FirstMove> swapMap, boolean last) {
    Colour mover = game.toMove();
    WinChance chance =
        moves.isEmpty()
            ? (game.winner() == mover ? WinChance.WON : WinChance.LOST)
            : moves.getFirst().winChance();
    StopReason stoppedBy = last ? budget.stopReason(chance.isProven()) : null;
    return new Analysis(
        chance.redProbability(mover),
        chance.isProven() ? chance.provenWinner(mover) : winnerInTheory,
        moves.stream().map(this::candidate).toList(),
        policy,
        swapMap,
        budget.nodes(),
        budget.budget().elapsed(),
        stoppedBy);
  }

  private Candidate candidate(RootMove move) {
    return new Candidate(
        move.move(),
        move.winChance().redProbability(game.toMove()),
        move.winChance().provenWinner(game.toMove()),
        move.visits(),
        move.pv());
  }
}
