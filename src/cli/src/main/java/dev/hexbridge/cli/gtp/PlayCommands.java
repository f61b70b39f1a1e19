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
import dev.hexbridge.core.engine.Level;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.RequestedLimits;
import java.time.Duration;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The commands that choose moves, and the settings that say how. */
final class PlayCommands {
  private final GameState state;
  private final Clocks clocks;
  private final CellNames names;
  private final Function<Difficulty, Engine> engines;
  private Difficulty level;
  private EngineSession session;
  private @Nullable Long timeMs;
  private @Nullable Long maxNodes;
  private @Nullable Long seed;

  PlayCommands(
      GameState state,
      Clocks clocks,
      CellNames names,
      Function<Difficulty, Engine> engines,
      Difficulty level,
      LimitOptions limits) {
    this.state = state;
    this.clocks = clocks;
    this.names = names;
    this.engines = engines;
    this.level = level;
    session = engines.apply(level).newSession();
    timeMs = limits.timeMs();
    maxNodes = limits.maxNodes();
    seed = limits.seed();
  }

  void register(GtpServer server) {
    server.query("genmove COLOUR", request -> play(request.colour(0), request, this::byLevel));
    server.query(
        "reg_genmove COLOUR", request -> name(choose(request.colour(0), request, this::byLevel)));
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
            () -> ParamCommand.seconds(maxTime()),
            request -> setMaxTime(request.seconds(VALUE)))
        .add("string", "max_nodes", this::maxNodes, request -> setMaxNodes(request.count(VALUE)))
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

  /** Returns the time for a move, or zero if that is left to the clock or the level. */
  Duration maxTime() {
    return Duration.ofMillis(requireNonNullElse(timeMs, 0L));
  }

  void setMaxTime(Duration time) {
    timeMs = unlessZero(time.toMillis());
  }

  /** Returns the bound on a move's nodes, or zero if there is none. */
  long maxNodes() {
    return requireNonNullElse(maxNodes, 0L);
  }

  void setMaxNodes(long nodes) {
    maxNodes = unlessZero(nodes);
  }

  /** Plays a move, which a given search chooses if the level is master, and returns its name. */
  String playAsMaster(Colour mover, GtpRequest request, BiFunction<Game, Limits, Move> master) {
    return play(mover, request, level == Level.MASTER ? master : this::byLevel);
  }

  private void setLevel(Difficulty newLevel) {
    session = engines.apply(newLevel).newSession();
    level = newLevel;
  }

  private String play(Colour mover, GtpRequest request, BiFunction<Game, Limits, Move> search) {
    long start = System.nanoTime();
    Move move = choose(mover, request, search);
    state.playOwn(mover, move);
    Clock clock = clocks.of(mover);
    if (clock != null) {
      clock.spend(Duration.ofNanos(System.nanoTime() - start));
    }
    return name(move);
  }

  private Move choose(Colour mover, GtpRequest request, BiFunction<Game, Limits, Move> search) {
    Game game = state.gameFor(mover);
    if (state.game().isOver()) {
      return Action.RESIGN;
    }
    Limits limits = limits(request);
    Clock clock = clocks.of(game.toMove());
    if (clock != null) {
      Duration share = clock.share(game.size().area() - game.position().stoneCount());
      limits = timeMs == null || share.toMillis() < timeMs ? limits.withTime(share) : limits;
    }
    return search.apply(game, limits);
  }

  private Move byLevel(Game game, Limits limits) {
    return requireNonNullElse(session.move(game, level, limits).move(), Action.RESIGN);
  }

  private String name(Move move) {
    return names.write(move, state.game().size());
  }

  private static @Nullable Long unlessZero(long value) {
    return value == 0 ? null : value;
  }
}
