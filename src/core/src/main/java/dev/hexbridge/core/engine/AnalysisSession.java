package dev.hexbridge.core.engine;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.search.Evaluator;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.budget.SearchThreads;
import java.time.Duration;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An {@link Analyst} for one who watches while stepping through a game. It keeps its search, so any
 * position starts with the work already done on it, and it needs no limit but cancellation. It
 * belongs to one thread at a time, and stays under 64 MiB however long it runs.
 *
 * <p>Each call reports on the calling thread, at the start and then after each interval. A report
 * lists every move tried so far, with the visits of earlier calls.
 */
public final class AnalysisSession {
  private final Evaluator evaluator;
  private final SearchThreads threads;
  private @Nullable MasterSearch search;

  AnalysisSession(Evaluator evaluator, SearchThreads threads) {
    this.evaluator = evaluator;
    this.threads = threads;
  }

  /**
   * Analyses a game's present position until a limit is met or nothing is left to learn.
   *
   * @param compared how many moves should get enough work to be compared
   */
  public Analysis analyze(
      Game game, int compared, Limits limits, Duration interval, Consumer<Analysis> progress) {
    return run(game, limits, interval, BudgetShare::byNodes).ponder(compared, progress);
  }

  /** Analyses a position in the same way, as if the mover had only some of its empty cells. */
  public Analysis analyzeOnly(
      Game game, Set<Cell> cells, Limits limits, Duration interval, Consumer<Analysis> progress) {
    return run(game, limits, interval, BudgetShare::byNodes).ponderOnly(cells, progress);
  }

  /**
   * Chooses the master level's move in an unfinished game. The last report comes when the search
   * has ended.
   */
  public Move move(Game game, Limits limits, Duration interval, Consumer<Analysis> progress) {
    return run(game, limits, interval, BudgetShare::new).move(progress);
  }

  private AnalysisRun run(
      Game game, Limits limits, Duration interval, Function<Limits, BudgetShare> budgets) {
    if (search == null) {
      search = new MasterSearch(evaluator, threads, limits.seed());
    }
    search.moveOn();
    return new AnalysisRun(game, search, evaluator, new ProgressTimer(interval), limits, budgets);
  }
}
