package dev.hexbridge.core.engine;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.search.Evaluator;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.StopReason;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Shares a review's time out among the moves: first evenly, then by where the game seems to have
 * turned. Each pass runs from the end, since what is known of a position helps with earlier ones.
 */
final class Reviewer {
  /** Of what is left when each pass starts. The rest is for putting the answer together. */
  private static final double[] PASS_SHARES = {0.4, 0.33, 0.5, 0.97};

  /** The weight of an even position with no loss; a loss adds its own size. */
  private static final double EVEN_WEIGHT = 0.04;

  /** The first look may take this long whatever the limits: enough for a game of usual length. */
  private static final Duration LEAST_LOOK = Duration.ofMillis(25);

  private final Game game;
  private final List<Turn> turns = new ArrayList<>();
  private final Study study;
  private final Ticker ticker = new Ticker();
  private final Allowance allowance;
  private final Limits limits;

  Reviewer(Game game, Evaluator evaluator, Limits limits) {
    this.allowance = new Allowance(ticker.driving(limits));
    this.game = game;
    this.study = new Study(evaluator, limits.seed());
    this.limits = limits;
  }

  Review run(Consumer<Review> progress) {
    lookOnce();
    ticker.start(() -> progress.accept(report(null)));
    if (turns.isEmpty()) {
      study.think(game, 1, allowance);
    }
    for (int pass = 0; pass < PASS_SHARES.length && allowance.reached() == null; pass++) {
      boolean first = pass == 0;
      allowance.spend(PASS_SHARES[pass], part -> pass(first, part));
    }
    boolean proven = Judgement.ofAll(turns, study).stream().allMatch(Reviewer::isProven);
    return report(allowance.stopReason(proven && turns.size() == game.plyCount()));
  }

  /** Shows the network every move, or as many as there is time for. */
  private void lookOnce() {
    for (Turn turn : Turn.of(game)) {
      Duration elapsed = allowance.budget().elapsed();
      boolean stopped = limits.cancelled().getAsBoolean() || elapsed.compareTo(limits.time()) > 0;
      if (stopped && elapsed.compareTo(LEAST_LOOK) > 0 && !turns.isEmpty()) {
        return;
      }
      study.consider(turn.before(), turn.move());
      study.outlook(turn.after());
      turns.add(turn);
    }
  }

  private void pass(boolean first, Allowance part) {
    List<Judgement> judgements = Judgement.ofAll(turns, study);
    double[] weights = judgements.stream().mapToDouble(j -> first ? 1 : weight(j)).toArray();
    double[] totals = weights.clone();
    for (int ply = 1; ply < totals.length; ply++) {
      totals[ply] += totals[ply - 1];
    }
    for (int ply = turns.size() - 1; ply >= 0 && part.reached() == null; ply--) {
      Judgement judgement = judgements.get(ply);
      if (weights[ply] > 0) {
        part.spend(weights[ply] / totals[ply], share -> think(judgement, first, share));
      }
    }
  }

  private void think(Judgement judgement, boolean first, Allowance share) {
    Turn turn = judgement.turn();
    boolean suspect = !first && Grade.of(judgement.loss()) != Grade.GOOD;
    if (suspect || turn.after().plyCount() == turns.size()) {
      share.spend(0.3, part -> study.think(turn.after(), 1, part));
    }
    // The search may prefer the move played, and leave the one that it is measured against unsure.
    if (suspect && judgement.bestMove() instanceof Cell better) {
      share.spend(0.3, part -> study.think(turn.before().play(better), 1, part));
    }
    study.think(turn.before(), 2, share);
  }

  private static double weight(Judgement judgement) {
    double chance = judgement.best().chance();
    double doubt = 0.1 + 3.6 * chance * (1 - chance);
    return isProven(judgement) ? 0 : EVEN_WEIGHT * doubt + judgement.loss();
  }

  private static boolean isProven(Judgement judgement) {
    return judgement.best().isProven() && judgement.played().isProven();
  }

  private Review report(@Nullable StopReason stoppedBy) {
    List<Judgement> all = Judgement.ofAll(turns, study);
    Standing start =
        all.isEmpty()
            ? new Standing(game.toMove(), study.outlook(game))
            : new Standing(all.get(0).turn().player(), all.get(0).best());
    return new Review(
        start.redWinProbability(),
        IntStream.range(0, all.size()).mapToObj(ply -> all.get(ply).graded(ply + 1)).toList(),
        stoppedBy == null ? allowance.used() : 1,
        allowance.nodes(),
        allowance.budget().elapsed(),
        stoppedBy);
  }
}
