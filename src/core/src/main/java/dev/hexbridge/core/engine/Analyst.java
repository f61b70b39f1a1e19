package dev.hexbridge.core.engine;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.engine.Analysis.Candidate;
import dev.hexbridge.core.search.Evaluator;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.StopReason;
import dev.hexbridge.core.search.mcts.Glance;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Analyses positions and reviews games, with the master level's search. Nothing is kept from one
 * call to the next, and any number may run at once. Each runs on the calling thread, and reports
 * its progress there: at the start, and then five times a second.
 */
public final class Analyst {
  private final Evaluator evaluator;

  /** Makes an analyst that uses a network. */
  public Analyst(Evaluator evaluator) {
    this.evaluator = evaluator;
  }

  /** Analyses a game's present position, and lists at most so many candidate moves. */
  public Analysis analyze(Game game, int candidates, Limits limits) {
    return analyze(game, candidates, limits, progress -> {});
  }

  /** Analyses a game's present position, and reports the analysis so far as it goes. */
  public Analysis analyze(Game game, int candidates, Limits limits, Consumer<Analysis> progress) {
    if (candidates < 1) {
      throw new InvalidInputException("Ask for at least one candidate, not " + candidates + ".");
    }
    int width = Math.min(candidates, game.size().area() + 1);
    Ticker ticker = new Ticker();
    Allowance allowance = new Allowance(ticker.driving(limits));
    Study study = new Study(evaluator, limits.seed());
    Map<Cell, Double> policy =
        game.isOver()
            ? Map.of()
            : Glance.at(List.of(game.position()), evaluator, limits.seed()).get(0).policy();
    Colour winnerInTheory = study.winnerInTheory(game);
    Function<@Nullable StopReason, Analysis> report =
        stoppedBy -> {
          Standing standing = new Standing(game.toMove(), study.outlook(game));
          List<Option> options = game.isOver() ? List.of() : study.options(game, width);
          return new Analysis(
              standing.redWinProbability(),
              standing.outlook().isProven() ? standing.provenWinner() : winnerInTheory,
              options.stream().map(option -> candidate(game.toMove(), option)).toList(),
              policy,
              allowance.nodes(),
              allowance.budget().elapsed(),
              stoppedBy);
        };
    ticker.start(() -> progress.accept(report.apply(null)));
    study.think(game, width, allowance);
    study.compareSettled(game, width, allowance);
    return report.apply(allowance.stopReason(study.outlook(game).isProven()));
  }

  /** Judges every move of a game. The limits are for the whole game. */
  public Review review(Game game, Limits limits) {
    return review(game, limits, progress -> {});
  }

  /** Judges every move of a game, and reports the review so far as it goes. */
  public Review review(Game game, Limits limits, Consumer<Review> progress) {
    return new Reviewer(game, evaluator, limits).run(progress);
  }

  private static Candidate candidate(Colour player, Option option) {
    Standing standing = new Standing(player, option.outlook());
    return new Candidate(
        option.move(),
        standing.redWinProbability(),
        standing.provenWinner(),
        option.visits(),
        option.pv());
  }
}
