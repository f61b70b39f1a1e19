package dev.hexbridge.core.engine;

import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.search.Evaluator;
import dev.hexbridge.core.search.EvaluatorUnavailableException;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.SearchResult;
import dev.hexbridge.core.search.StopReason;
import dev.hexbridge.core.search.alphabeta.AlphaBeta;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Chooses moves. Nothing is kept from one call to the next, and any number may run at once. */
public final class Engine {
  private static final int HARD_PLIES = 2;

  private final @Nullable Evaluator evaluator;

  /** Makes an engine for every level but {@link Level#MASTER}. */
  public Engine() {
    this.evaluator = null;
  }

  /** Makes an engine for every level, with the network that {@link Level#MASTER} uses. */
  public Engine(Evaluator evaluator) {
    this.evaluator = evaluator;
  }

  /**
   * Chooses a move, on the calling thread. However tight the limits, the move is legal; it is null
   * only when the game is over.
   *
   * @throws EvaluatorUnavailableException if the level is master and there is no network
   */
  public SearchResult move(Game game, Level level, Limits limits) {
    if (game.isOver()) {
      return new SearchResult(
          null, List.of(), 0, 0, Duration.ZERO, null, game.winner(), StopReason.PROOF);
    }
    Position position = game.position();
    long seed = limits.seed();
    return switch (level) {
      case NORMAL -> PieRule.move(game, seed, () -> AlphaBeta.glance(position, limits));
      case HARD ->
          PieRule.move(game, seed, () -> AlphaBeta.fullWidth(position, HARD_PLIES, limits));
      case EXPERT -> PieRule.move(game, seed, () -> AlphaBeta.deepening(position, limits));
      case MASTER -> Master.move(game, evaluator(), limits);
    };
  }

  private Evaluator evaluator() {
    if (evaluator == null) {
      throw new EvaluatorUnavailableException(
          "The master level needs a network, and this engine was made without one.", null);
    }
    return evaluator;
  }
}
