package dev.hexbridge.cli.gtp;

import static java.util.stream.Collectors.joining;

import dev.hexbridge.cli.Text;
import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.engine.Analysis;
import dev.hexbridge.core.engine.Analyst;
import dev.hexbridge.core.paths.Evaluation;
import dev.hexbridge.core.search.Limits;
import java.util.function.Function;
import java.util.function.Supplier;

/** The commands whose answers HexGui draws on its board. */
final class OverlayCommands {
  private static final int CANDIDATES = 8;

  private final GameState state;
  private final Supplier<Analyst> analysts;
  private final Function<GtpRequest, Limits> limits;

  OverlayCommands(
      GameState state, Supplier<Analyst> analysts, Function<GtpRequest, Limits> limits) {
    this.state = state;
    this.analysts = analysts;
    this.limits = limits;
  }

  void register(GtpServer server) {
    add(server, "string", "Who is ahead", "hexbridge-value", this::value);
    add(server, "pspairs", "Best moves (win %)", "hexbridge-candidates", this::candidates);
    add(server, "var", "Best line", "hexbridge-line", this::line);
    add(server, "pspairs", "Policy (%)", "hexbridge-policy", this::policy);
    server.query("hexbridge-path [COLOUR]", request -> Text.moves(side(request).path()));
    server.query("hexbridge-bridges [COLOUR]", this::carriers);
    for (String colour : new String[] {"black", "white"}) {
      server.offer("plist", "Shortest path of " + colour, "hexbridge-path " + colour);
      server.offer("plist", "Bridges of " + colour, "hexbridge-bridges " + colour);
    }
  }

  private static void add(
      GtpServer server, String type, String label, String name, Function<GtpRequest, String> body) {
    server.query(name + " [COLOUR]", body);
    server.offer(type, label, name + " %m");
  }

  private String value(GtpRequest request) {
    Analysis analysis = analyze(state.gameFor(state.mover(request)), 1, request);
    return Text.outlook(analysis.redWinProbability(), analysis.provenWinner())
        .replace("red", Text.gtpName(Colour.RED))
        .replace("blue", Text.gtpName(Colour.BLUE));
  }

  private String candidates(GtpRequest request) {
    Game game = state.gameFor(state.mover(request));
    return analyze(game, CANDIDATES, request).candidates().stream()
        .filter(candidate -> candidate.move() instanceof Cell)
        .map(candidate -> candidate.move() + " " + label(candidate, game.toMove()))
        .collect(joining(" "));
  }

  private static String label(Analysis.Candidate candidate, Colour mover) {
    if (candidate.provenWinner() != null) {
      return candidate.provenWinner() == mover ? "W" : "L";
    }
    double redWins = candidate.redWinProbability();
    return Long.toString(Math.round(100 * (mover == Colour.RED ? redWins : 1 - redWins)));
  }

  /** HexGui draws a line as alternating stones, so it cannot show a swap. */
  private String line(GtpRequest request) {
    return analyze(state.stonesFor(request), 1, request).candidates().stream()
        .map(candidate -> Text.moves(candidate.pv()))
        .collect(joining());
  }

  private String policy(GtpRequest request) {
    return analysts
        .get()
        .analyze(state.stonesFor(request), 1, Limits.ofNodes(1))
        .policy()
        .entrySet()
        .stream()
        .filter(cell -> Math.round(100 * cell.getValue()) > 0)
        .map(cell -> cell.getKey() + " " + Math.round(100 * cell.getValue()))
        .collect(joining(" "));
  }

  private String carriers(GtpRequest request) {
    return Text.moves(
        side(request).bridges().stream()
            .flatMap(bridge -> bridge.carrier().stream())
            .distinct()
            .toList());
  }

  private Evaluation.Side side(GtpRequest request) {
    return Evaluation.of(state.game().position()).side(state.mover(request));
  }

  private Analysis analyze(Game game, int candidates, GtpRequest request) {
    return analysts.get().analyze(game, candidates, limits.apply(request));
  }
}
