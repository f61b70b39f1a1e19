package dev.hexbridge.core.engine;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.dial.DialMove;
import dev.hexbridge.core.dial.Skill;
import dev.hexbridge.core.search.Evaluator;
import dev.hexbridge.core.search.EvaluatorUnavailableException;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.SearchResult;
import dev.hexbridge.core.search.StopReason;
import dev.hexbridge.core.search.alphabeta.AlphaBeta;
import dev.hexbridge.core.search.budget.SearchThreads;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An {@link Engine} that keeps master's search from move to move, so that each starts with the work
 * already done on its position. Any position may follow any other. It belongs to one thread at a
 * time, and holds up to 32 MiB.
 */
public final class EngineSession {
  private static final int HARD_PLIES = 2;

  private final @Nullable Evaluator evaluator;
  private final @Nullable Evaluator dialNetwork;
  private final SearchThreads threads;
  private @Nullable MasterSearch search;

  EngineSession(
      @Nullable Evaluator evaluator, @Nullable Evaluator dialNetwork, SearchThreads threads) {
    this.dialNetwork = dialNetwork;
    this.evaluator = evaluator;
    this.threads = threads;
  }

  /** Chooses a move as {@link Engine#move} does. A seed repeats a whole series of calls. */
  public SearchResult move(Game game, Difficulty level, Limits limits) {
    if (game.isOver()) {
      // A resignation proves nothing.
      Colour connected = game.position().connected();
      StopReason reason = connected == null ? StopReason.DEPTH : StopReason.PROOF;
      return new SearchResult(null, List.of(), 0, 0, Duration.ZERO, null, connected, reason);
    }
    return level instanceof NumberedLevel numbered
        ? numberedMove(game, numbered, limits)
        : namedMove(game, (Level) level, limits);
  }

  private SearchResult numberedMove(Game game, NumberedLevel level, Limits limits) {
    Evaluator network = dialNetwork;
    if (network == null) {
      throw new EvaluatorUnavailableException(
          "The numbered levels need their network, which Engine.withDialNetwork supplies.", null);
    }
    Skill skill = Skill.of(level.number(), game.size());
    return PieRule.move(game, limits.seed(), () -> DialMove.choose(game, skill, network, limits));
  }

  private SearchResult namedMove(Game game, Level level, Limits limits) {
    Position position = game.position();
    long seed = limits.seed();
    return switch (level) {
      case NORMAL -> PieRule.move(game, seed, () -> AlphaBeta.glance(position, limits));
      case HARD ->
          PieRule.move(game, seed, () -> AlphaBeta.fullWidth(position, HARD_PLIES, limits));
      case EXPERT -> PieRule.move(game, seed, () -> AlphaBeta.deepening(position, limits));
      case MASTER -> {
        BudgetShare budget = new BudgetShare(limits);
        yield MasterMove.choose(game, search(seed), seed, budget);
      }
    };
  }

  private MasterSearch search(long seed) {
    if (evaluator == null) {
      throw new EvaluatorUnavailableException(
          "The master level needs a network, and this engine was made without one.", null);
    }
    if (search == null) {
      search = new MasterSearch(evaluator, threads, seed);
    }
    search.moveOn();
    return search;
  }
}
