package dev.hexbridge.cli.gtp;

import static dev.hexbridge.cli.gtp.ParamCommand.VALUE;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.hexbridge.cli.LimitOptions;
import dev.hexbridge.core.board.Action;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.engine.Difficulty;
import dev.hexbridge.core.engine.Engine;
import dev.hexbridge.core.engine.EngineSession;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.RequestedLimits;
import java.time.Duration;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The commands that choose moves, and the settings that say how. */
final class PlayCommands {
  private final GameState state;
  private final Clocks clocks;
  private final Function<Difficulty, Engine> engines;
  private Difficulty level;
  private EngineSession session;
  private @Nullable Long timeMs;
  private @Nullable Long maxNodes;
  private @Nullable Long seed;

  PlayCommands(
      GameState state,
      Clocks clocks,
      Function<Difficulty, Engine> engines,
      Difficulty level,
      LimitOptions limits) {
    this.state = state;
    this.clocks = clocks;
    this.engines = engines;
    this.level = level;
    session = engines.apply(level).newSession();
    timeMs = limits.timeMs();
    maxNodes = limits.maxNodes();
    seed = limits.seed();
  }

  void register(GtpServer server) {
    server.query("genmove COLOUR", this::play);
    server.query("reg_genmove COLOUR", request -> choose(request).toString());
    server.offer("plist", "Hint", "reg_genmove %m");
    String levels =
        Difficulty.all().stream().map(Difficulty::toString).collect(joining("/", "list/", ""));
    new ParamCommand(server, "param_hexbridge", "Engine settings")
        .add(
            levels,
            "level",
            () -> level,
            request -> setLevel(Difficulty.parse(request.word(VALUE))))
        .add(
            "string",
            "max_time",
            () -> ParamCommand.seconds(Duration.ofMillis(requireNonNullElse(timeMs, 0L))),
            request -> timeMs = unlessZero(request.seconds(VALUE).toMillis()))
        .add(
            "string",
            "max_nodes",
            () -> requireNonNullElse(maxNodes, 0L),
            request -> maxNodes = unlessZero(request.count(VALUE)))
        .add(
            "string",
            "seed",
            () -> requireNonNullElse(seed, 0L),
            request -> seed = unlessZero(request.count(VALUE)));
  }

  /** Returns the limits of one search that no game clock bounds. */
  Limits limits(GtpRequest request) {
    return new RequestedLimits(timeMs, maxNodes, seed)
        .orDefault(level.defaultTime())
        .withCancellation(request.interrupted());
  }

  private void setLevel(Difficulty newLevel) {
    session = engines.apply(newLevel).newSession();
    level = newLevel;
  }

  private String play(GtpRequest request) {
    long start = System.nanoTime();
    Colour mover = request.colour(0);
    Move move = choose(request);
    state.playOwn(mover, move);
    Clock clock = clocks.of(mover);
    if (clock != null) {
      clock.spend(Duration.ofNanos(System.nanoTime() - start));
    }
    return move.toString();
  }

  private Move choose(GtpRequest request) {
    Game game = state.gameFor(request.colour(0));
    if (state.game().isOver()) {
      return Action.RESIGN;
    }
    Limits limits = limits(request);
    Clock clock = clocks.of(game.toMove());
    if (clock != null) {
      Duration share = clock.share(game.size().area() - game.position().stoneCount());
      limits = timeMs == null || share.toMillis() < timeMs ? limits.withTime(share) : limits;
    }
    return requireNonNullElse(session.move(game, level, limits).move(), Action.RESIGN);
  }

  private static @Nullable Long unlessZero(long value) {
    return value == 0 ? null : value;
  }
}
