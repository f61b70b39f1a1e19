package dev.hexbridge.core.engine;

import static java.util.Objects.requireNonNull;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.engine.Analysis.Candidate;
import dev.hexbridge.core.search.Evaluator;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.StopReason;
import dev.hexbridge.core.search.budget.SearchThreads;
import dev.hexbridge.core.search.mcts.Prediction;
import dev.hexbridge.core.search.mcts.WinChance;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One call to {@link Analyst#analyze}. */
final class AnalysisRun {
  private final ProgressTimer timer = new ProgressTimer();
  private final BudgetShare budget;
  private final Game game;
  private final int width;
  private final GameSearch search;
  private final Map<Cell, Double> policy;
  private final @Nullable Colour winnerInTheory;

  AnalysisRun(
      Game asked, int candidates, Evaluator evaluator, SearchThreads threads, Limits limits) {
    budget = new BudgetShare(timer.driving(limits));
    game = asked.resigned() == null ? asked : requireNonNull(asked.previous());
    width = Math.min(candidates, game.size().area() + 1);
    search = new GameSearch(new MasterSearch(evaluator, threads, limits.seed()));
    policy =
        game.isOver()
            ? Map.of()
            : Prediction.at(List.of(game.position()), evaluator, limits.seed()).get(0).policy();
    winnerInTheory = GameSearch.winnerInTheory(game);
  }

  Analysis run(Consumer<Analysis> progress) {
    if (!game.isOver()) {
      search.prepare(game);
    }
    timer.start(() -> progress.accept(report(false)));
    if (!game.isOver()) {
      search.thinkThrough(game, width, budget);
    }
    return report(true);
  }

  private Analysis report(boolean last) {
    Colour mover = game.toMove();
    List<RootMove> moves = game.isOver() ? List.of() : search.best(game, width);
    WinChance chance =
        moves.isEmpty()
            ? (game.winner() == mover ? WinChance.WON : WinChance.LOST)
            : moves.get(0).winChance();
    StopReason stoppedBy = last ? budget.stopReason(chance.isProven()) : null;
    return new Analysis(
        chance.redProbability(mover),
        chance.isProven() ? chance.provenWinner(mover) : winnerInTheory,
        moves.stream().map(this::candidate).toList(),
        policy,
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
