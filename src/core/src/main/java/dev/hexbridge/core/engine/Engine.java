package dev.hexbridge.core.engine;

import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.search.Evaluator;
import dev.hexbridge.core.search.EvaluatorUnavailableException;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.SearchResult;
import dev.hexbridge.core.search.budget.SearchThreads;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Chooses moves. Nothing is kept from one call to the next, and any number may run at once. */
public final class Engine {
  private final @Nullable Evaluator evaluator;
  private final @Nullable Evaluator dialNetwork;
  private final SearchThreads threads;

  /** Makes an engine for every named level but {@link Level#MASTER}. */
  public Engine() {
    this(null, null, SearchThreads.ONE);
  }

  /** Makes an engine for every named level, with the network that {@link Level#MASTER} uses. */
  public Engine(Evaluator evaluator) {
    this(evaluator, null, SearchThreads.ONE);
  }

  private Engine(
      @Nullable Evaluator evaluator, @Nullable Evaluator dialNetwork, SearchThreads threads) {
    this.evaluator = evaluator;
    this.dialNetwork = dialNetwork;
    this.threads = threads;
  }

  /**
   * Returns this engine with the network that every {@link NumberedLevel} uses. The levels have
   * their stated strength with {@code Network.dial()} of {@code hexbridge-neural}.
   */
  public Engine withDialNetwork(Evaluator network) {
    return new Engine(evaluator, network, threads);
  }

  /**
   * Returns this engine with several threads for {@link Level#MASTER}. A seed then no longer fixes
   * the move.
   *
   * @param count how many search, the caller's included
   * @param executor runs the others, each on a thread other than the caller's
   */
  public Engine withThreads(int count, Executor executor) {
    return new Engine(evaluator, dialNetwork, new SearchThreads(count, executor));
  }

  /**
   * Chooses a move, on the calling thread. However tight the limits, the move is legal; it is null
   * only when the game is over.
   *
   * @throws EvaluatorUnavailableException if the level needs a network that this engine lacks
   */
  public SearchResult move(Game game, Difficulty level, Limits limits) {
    return newSession().move(game, level, limits);
  }

  /** Returns a session, which keeps master's search from one move to the next. */
  public EngineSession newSession() {
    return new EngineSession(evaluator, dialNetwork, threads);
  }
}
