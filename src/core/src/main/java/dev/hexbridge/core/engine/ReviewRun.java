package dev.hexbridge.core.engine;

import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.engine.Review.GradedMove;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.StopReason;
import dev.hexbridge.core.search.budget.Budget;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * One call to {@link Analyst#review}. Each round surveys every move for a better one, and then
 * looks deeper at the suspects. All passes run from the end, since what is known of a position
 * helps with earlier ones. Work is shared out by nodes, so the clock can only cut it short.
 */
final class ReviewRun {
  private static final double PROBE_SHARE = 0.1;
  private static final int PROBES_THAT_MAY_FAIL = 2;

  /** Of what is left when each round starts. A slow machine still finishes the first ones. */
  private static final double[] ROUND_SHARES = {0.2, 0.4, 1};

  private static final double SURVEY_SHARE = 0.5;

  /** The first look may take this long whatever the limits, and the answer is still punctual. */
  private static final Duration LEAST_LOOK = Duration.ofMillis(25);

  /** Kept back from the time for each move, to put the answer together and write it. */
  private static final Duration ANSWER_TIME = Duration.ofNanos(5_000);

  private final ProgressTimer timer = new ProgressTimer();
  private final List<MoveEvidence> moves = new ArrayList<>();
  private final Limits limits;
  private final BudgetShare budget;

  /** Says no only for the time or a cancellation, which leave planned work undone. */
  private final Budget clock;

  private final List<PlayedMove> played;
  private final MasterSearch stones;
  private final GameSearch search;

  /** Where nobody says whether the pie rule held, the first move as if it did. */
  private final @Nullable MoveEvidence firstUnderPieRule;

  /** Takes a game that has a move to grade. */
  ReviewRun(Game asked, @Nullable Boolean swapRule, MasterSearch stones, Limits askedLimits) {
    Duration time = askedLimits.time().minus(ANSWER_TIME.multipliedBy(asked.plyCount()));
    this.limits = askedLimits.withTime(time.isNegative() ? Duration.ZERO : time);
    this.budget = BudgetShare.byNodes(timer.driving(limits));
    this.clock = new Budget(limits.withMaxNodes(Long.MAX_VALUE), 1);
    Game game = asked.withSwapRule(Boolean.TRUE.equals(swapRule) || asked.hasSwap());
    this.played = PlayedMove.of(game);
    this.stones = stones;
    this.search = new GameSearch(stones);
    boolean unknown = swapRule == null && !game.swapRule();
    this.firstUnderPieRule =
        unknown ? new MoveEvidence(played.getFirst().underPieRule(), stones, search) : null;
  }

  Review run(Consumer<Review> progress) {
    lookOnce();
    timer.start(() -> progress.accept(report(null)));
    budget.spend(PROBE_SHARE, this::probeFromTheEnd);
    for (double share : ROUND_SHARES) {
      budget.spend(
          share,
          round -> {
            round.spend(SURVEY_SHARE, part -> pass(ReviewRun::doubt, this::survey, part));
            pass(ReviewRun::suspicion, MoveEvidence::confirm, round);
          });
    }
    StopReason cutShortBy = clock.hasRoom() ? null : clock.stoppedBy();
    boolean settled =
        moves.size() == played.size() && moves.stream().allMatch(MoveEvidence::isSettled);
    return report(
        settled ? StopReason.PROOF : Objects.requireNonNullElse(cutShortBy, StopReason.NODES));
  }

  /** Shows the network every move, or as many as there is time for. */
  private void lookOnce() {
    for (PlayedMove move : played) {
      moves.add(new MoveEvidence(move, stones, search));
      if (!clock.hasRoom() && clock.elapsed().compareTo(LEAST_LOOK) > 0) {
        return;
      }
    }
  }

  /** Proofs get dearer towards the start of a game, so the cheap ones are the last few. */
  private void probeFromTheEnd(BudgetShare part) {
    int failures = 0;
    for (int ply = moves.size() - 1; ply >= 0 && failures < PROBES_THAT_MAY_FAIL; ply--) {
      if (part.reached() != null) {
        return;
      }
      MoveEvidence move = moves.get(ply);
      part.spend(0.5, move::probe);
      failures = move.isProvenBefore() ? 0 : failures + 1;
    }
  }

  private void survey(MoveEvidence move, BudgetShare share) {
    int ply = move.played.after().plyCount();
    move.survey(ply == moves.size() || !move.played.leadsTo(played.get(ply)), share);
  }

  /** Shares a budget out among the moves that are not settled, by their weights. */
  private void pass(
      ToDoubleFunction<MoveVerdict> weight,
      BiConsumer<MoveEvidence, BudgetShare> work,
      BudgetShare part) {
    List<MoveVerdict> open = new ArrayList<>(MoveVerdict.ofAll(moves));
    if (firstUnderPieRule != null) {
      open.add(0, MoveVerdict.of(firstUnderPieRule, null));
    }
    open.removeIf(move -> move.evidence().isSettled() || weight.applyAsDouble(move) == 0);
    double total = open.stream().mapToDouble(weight).sum();
    for (int at = open.size() - 1; at >= 0 && part.reached() == null; at--) {
      MoveEvidence move = open.get(at).evidence();
      double own = weight.applyAsDouble(open.get(at));
      part.spend(Math.min(1, own / total), share -> work.accept(move, share));
      total -= own;
    }
  }

  private static double doubt(MoveVerdict move) {
    double chance = move.after().or(move.before()).probability();
    return 0.25 + 3 * chance * (1 - chance);
  }

  private static double suspicion(MoveVerdict move) {
    double loss = move.suspectedLoss();
    return Grade.of(loss) == Grade.GOOD ? 0 : Math.sqrt(loss);
  }

  private Review report(@Nullable StopReason stoppedBy) {
    List<MoveVerdict> verdicts = MoveVerdict.ofAll(moves);
    List<GradedMove> graded = new ArrayList<>();
    for (MoveVerdict verdict : verdicts) {
      MoveVerdict blamed = verdict;
      if (graded.isEmpty() && firstUnderPieRule != null) {
        MoveVerdict other = MoveVerdict.of(firstUnderPieRule, null);
        blamed = other.loss() < verdict.loss() ? other : verdict;
      }
      graded.add(verdict.graded(graded.size() + 1, blamed));
    }
    boolean finished = stoppedBy == StopReason.PROOF || stoppedBy == StopReason.NODES;
    double done = (moves.size() + budget.nodes()) / (played.size() + limits.maxNodes() + 1.0);
    return new Review(
        verdicts.getFirst().before().redProbability(played.getFirst().player()),
        graded,
        finished ? 1 : done,
        budget.nodes(),
        budget.budget().elapsed(),
        stoppedBy);
  }
}
