package dev.hexbridge.core.engine;

import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.search.Evaluator;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.SearchResult;
import java.util.List;
import java.util.SplittableRandom;

/** The master level's choice of move. */
final class Master {
  private static final int OPENINGS = 8;

  /** A first move may give up this much of the chance to win, for variety. */
  private static final double OPENING_TOLERANCE = 0.08;

  private Master() {}

  /** Chooses a move in an unfinished game. */
  static SearchResult move(Game game, Evaluator evaluator, Limits limits) {
    Allowance allowance = new Allowance(limits);
    Study study = new Study(evaluator, limits.seed());
    study.think(game, 1, allowance);
    study.compareSettled(game, 1, allowance);
    Option choice =
        game.opensUnderSwapRule()
            ? opening(study.options(game, OPENINGS), limits.seed())
            : study.choice(game, allowance);
    Standing standing = new Standing(game.toMove(), choice.outlook());
    return new SearchResult(
        choice.move(),
        choice.pv(),
        choice.pv().size(),
        allowance.budget().nodes(),
        allowance.budget().elapsed(),
        standing.redWinProbability(),
        game.opensUnderSwapRule() ? study.winnerInTheory(game) : standing.provenWinner(),
        allowance.stopReason(choice.outlook().isProven()));
  }

  private static Option opening(List<Option> options, long seed) {
    double least = options.get(0).outlook().chance() - OPENING_TOLERANCE;
    List<Option> even = options.stream().filter(o -> o.outlook().chance() >= least).toList();
    return even.get(new SplittableRandom(seed).nextInt(even.size()));
  }
}
