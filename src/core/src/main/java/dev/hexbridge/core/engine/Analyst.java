package dev.hexbridge.core.engine;

import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.search.Evaluator;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.budget.SearchThreads;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Analyses positions and reviews games, with the master level's search. Nothing is kept from one
 * call to the next, and any number may run at once. Each runs on the calling thread, and reports
 * its progress there: at the start, and then five times a second.
 */
public final class Analyst {
  /** The work that a review plans for each millisecond, which even a core without VNNI finishes. */
  private static final long REVIEWED_CELLS_PER_MILLI = 80;

  /** On smaller boards a node costs no less, since the solver has most of them. */
  private static final int LEAST_CELLS_PER_NODE = 36;

  /** A review's grades and an impression must not depend on chance. */
  private static final long FIXED_SEED = 0;

  private final Evaluator evaluator;
  private final SearchThreads threads;

  /** Makes an analyst that uses a network. */
  public Analyst(Evaluator evaluator) {
    this(evaluator, SearchThreads.ONE);
  }

  private Analyst(Evaluator evaluator, SearchThreads threads) {
    this.evaluator = evaluator;
    this.threads = threads;
  }

  /**
   * Returns this analyst with several threads for {@link #analyze}.
   *
   * @param count how many search, the caller's included
   * @param executor runs the others, each on a thread other than the caller's
   */
  public Analyst withThreads(int count, Executor executor) {
    return new Analyst(evaluator, new SearchThreads(count, executor));
  }

  /**
   * Returns limits with the nodes that a review plans from their time. A caller that shortens the
   * time by a wait of its own applies this first, so that the wait does not change the grades.
   */
  public static Limits reviewLimits(Size size, Limits limits) {
    long cells = limits.time().toMillis() * REVIEWED_CELLS_PER_MILLI;
    return BudgetShare.isBoundByNodes(limits)
        ? limits
        : limits.withMaxNodes(cells / Math.max(LEAST_CELLS_PER_NODE, size.area()));
  }

  /**
   * Analyses a game's present position, and lists at most so many candidate moves. A resigned game
   * is analysed as its stones stand.
   */
  public Analysis analyze(Game game, int candidates, Limits limits) {
    return analyze(game, candidates, limits, progress -> {});
  }

  /** Analyses a game's present position, and reports the analysis so far as it goes. */
  public Analysis analyze(Game game, int candidates, Limits limits, Consumer<Analysis> progress) {
    MasterSearch search = new MasterSearch(evaluator, threads, limits.seed());
    return new AnalysisRun(game, search, evaluator, new ProgressTimer(), limits, BudgetShare::new)
        .analyze(candidates, progress);
  }

  /** Returns a session, which keeps its search from one position to the next. */
  public AnalysisSession newSession() {
    return new AnalysisSession(evaluator, threads);
  }

  /** Returns the network's opinion of the stones, with no search and no pie rule. */
  public Impression impression(Position position) {
    return Impression.of(position, evaluator, FIXED_SEED);
  }

  /**
   * Grades every move of a game. The limits are for the whole game, and the same ones give the same
   * grades, whatever their seed, unless the time runs out.
   */
  public Review review(Game game, Limits limits) {
    return review(game, limits, progress -> {});
  }

  /** Grades every move of a game, and reports the review so far as it goes. */
  public Review review(Game game, Limits limits, Consumer<Review> progress) {
    return review(game, game.swapRule(), limits, progress);
  }

  /**
   * Grades every move of a game whose rules may not be known.
   *
   * @param swapRule whether the pie rule was in force; with null, only what is a fault either way
   *     is blamed. A game that holds a swap was played under it
   */
  public Review review(
      Game game, @Nullable Boolean swapRule, Limits limits, Consumer<Review> progress) {
    Limits planned = reviewLimits(game.size(), limits).withSeed(FIXED_SEED);
    if (PlayedMove.count(game) == 0) {
      Analysis start = analyze(game.withSwapRule(Boolean.TRUE.equals(swapRule)), 1, planned);
      return new Review(
          start.redWinProbability(),
          List.of(),
          1,
          start.nodes(),
          start.elapsed(),
          start.stoppedBy());
    }
    MasterSearch search = new MasterSearch(evaluator, SearchThreads.ONE, planned.seed());
    return new ReviewRun(game, swapRule, search, planned).run(progress);
  }
}
