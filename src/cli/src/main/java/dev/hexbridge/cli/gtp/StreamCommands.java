package dev.hexbridge.cli.gtp;

import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.engine.Analysis;
import dev.hexbridge.core.engine.AnalysisSession;
import dev.hexbridge.core.engine.Analyst;
import dev.hexbridge.core.search.Limits;
import java.time.Duration;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The commands that write their analysis while they search, as KataHex and Leela Zero do. */
final class StreamCommands {
  /**
   * Hexata listens for the reply's first line only after it has sent the command, and shows nothing
   * if the line has come already. The pause also skips the positions that a user scrolls past.
   */
  private static final Duration PAUSE_BEFORE_ANALYSIS = Duration.ofMillis(30);

  private final GameState state;
  private final CellNames names;
  private final Supplier<Analyst> analysts;
  private final PlayCommands play;
  private final KataSettings settings;
  private @Nullable AnalysisSession session;

  StreamCommands(
      GameState state,
      CellNames names,
      Supplier<Analyst> analysts,
      PlayCommands play,
      KataSettings settings) {
    this.state = state;
    this.names = names;
    this.analysts = analysts;
    this.play = play;
    this.settings = settings;
  }

  void register(GtpServer server) {
    for (InfoFormat format : InfoFormat.values()) {
      server.stream(
          format.prefix + "-analyze" + StreamOptions.USAGE,
          (request, reply) -> new Stream(request, reply, format).analyze());
      server.stream(
          format.prefix + "-genmove_analyze" + StreamOptions.USAGE,
          (request, reply) -> new Stream(request, reply, format).genmove());
    }
    // Any line ends an analysis, so this has nothing left to do.
    server.order("stop", request -> {});
    server.order("clear_cache", names.kataHex(request -> session = null));
  }

  private AnalysisSession session() {
    if (session == null) {
      session = analysts.get().newSession();
    }
    return session;
  }

  /** One command at work. */
  private final class Stream {
    private final GtpRequest request;
    private final Reply reply;
    private final InfoFormat format;
    private final StreamOptions options;

    Stream(GtpRequest request, Reply reply, InfoFormat format) {
      names.noteKataHex();
      this.request = request;
      this.reply = reply;
      this.format = format;
      options = new StreamOptions(request, state.game(), names);
    }

    void analyze() {
      if (request.awaitFollowed(PAUSE_BEFORE_ANALYSIS)) {
        return;
      }
      Game game = state.gameFor(options.mover);
      Limits limits =
          Limits.none().withSeed(play.limits(request).seed()).withCancellation(request::isFollowed);
      Duration interval = options.interval;
      int compared = Math.max(options.minMoves, settings.comparedMoves());
      Analysis last =
          options.isRestricted()
              ? session().analyzeOnly(game, options.allowed(), limits, interval, this::report)
              : session().analyze(game, compared, limits, interval, this::report);
      // Nothing is left to search, but controllers do their timekeeping when a line comes.
      for (boolean over = request.isFollowed(); !over; over = request.awaitFollowed(interval)) {
        report(last);
      }
    }

    void genmove() {
      if (options.isRestricted()) {
        throw new InvalidInputException(
            "allow and avoid are for analysis alone; the engine plays the move that it finds best.");
      }
      BiFunction<Game, Limits, Move> master =
          (game, limits) -> session().move(game, limits, options.interval, this::report);
      reply.line("play " + play.playAsMaster(options.mover, request, master));
    }

    /** The first report comes before any search, and only shows that the command is accepted. */
    private void report(Analysis analysis) {
      if (!reply.begin()) {
        reply.line(format.line(analysis, options, move -> names.write(move, state.game().size())));
      }
    }
  }
}
