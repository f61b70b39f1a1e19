package dev.hexbridge.core.engine;

import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.SearchResult;
import dev.hexbridge.core.search.StopReason;
import dev.hexbridge.core.search.alphabeta.AlphaBeta;
import java.time.Duration;
import java.util.List;

/** Chooses moves. Nothing is kept from one call to the next, and any number may run at once. */
public final class Engine {
  private static final int HARD_PLIES = 2;

  /** Makes an engine. */
  public Engine() {}

  /**
   * Chooses a move, on the calling thread. However tight the limits, the move is legal; it is null
   * only when the game is over.
   */
  public SearchResult move(Game game, Level level, Limits limits) {
    if (game.isOver()) {
      return new SearchResult(
          null, List.of(), 0, 0, Duration.ZERO, null, game.winner(), StopReason.PROOF);
    }
    return PieRule.move(game, limits.seed(), () -> stone(game.position(), level, limits));
  }

  private static SearchResult stone(Position position, Level level, Limits limits) {
    return switch (level) {
      case NORMAL -> AlphaBeta.glance(position, limits);
      case HARD -> AlphaBeta.fullWidth(position, HARD_PLIES, limits);
      case EXPERT -> AlphaBeta.deepening(position, limits);
    };
  }
}
