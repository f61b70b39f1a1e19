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

  private final Table table;
  private final Supplier<Analyst> analysts;
  private final Function<Request, Limits> limits;

  OverlayCommands(Table table, Supplier<Analyst> analysts, Function<Request, Limits> limits) {
    this.table = table;
    this.analysts = analysts;
    this.limits = limits;
  }

  void register(Protocol protocol) {
    add(protocol, "string", "Who is ahead", "hexbridge-value", this::value);
    add(protocol, "pspairs", "Best moves (win %)", "hexbridge-candidates", this::candidates);
    add(protocol, "var", "Best line", "hexbridge-line", this::line);
    add(protocol, "pspairs", "Policy (%)", "hexbridge-policy", this::policy);
    protocol.query("hexbridge-path [COLOUR]", request -> Text.moves(side(request).path()));
    protocol.query("hexbridge-bridges [COLOUR]", this::carriers);
    for (String colour : new String[] {"black", "white"}) {
      protocol.offer("plist", "Shortest path of " + colour, "hexbridge-path " + colour);
      protocol.offer("plist", "Bridges of " + colour, "hexbridge-bridges " + colour);
    }
  }

  private static void add(
      Protocol protocol, String type, String label, String name, Function<Request, String> body) {
    protocol.query(name + " [COLOUR]", body);
    protocol.offer(type, label, name + " %m");
  }

  private String value(Request request) {
    Analysis analysis = analyze(table.gameFor(table.mover(request)), 1, request);
    return Text.outlook(analysis.redWinProbability(), analysis.provenWinner())
        .replace("red", Text.gtpName(Colour.RED))
        .replace("blue", Text.gtpName(Colour.BLUE));
  }

  private String candidates(Request request) {
    Game game = table.gameFor(table.mover(request));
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
  private String line(Request request) {
    return analyze(table.stonesFor(request), 1, request).candidates().stream()
        .map(candidate -> Text.moves(candidate.pv()))
        .collect(joining());
  }

  private String policy(Request request) {
    return analysts
        .get()
        .analyze(table.stonesFor(request), 1, Limits.ofNodes(1))
        .policy()
        .entrySet()
        .stream()
        .filter(cell -> Math.round(100 * cell.getValue()) > 0)
        .map(cell -> cell.getKey() + " " + Math.round(100 * cell.getValue()))
        .collect(joining(" "));
  }

  private String carriers(Request request) {
    return Text.moves(
        side(request).bridges().stream()
            .flatMap(bridge -> bridge.carrier().stream())
            .distinct()
            .toList());
  }

  private Evaluation.Side side(Request request) {
    return Evaluation.of(table.game().position()).side(table.mover(request));
  }

  private Analysis analyze(Game game, int candidates, Request request) {
    return analysts.get().analyze(game, candidates, limits.apply(request));
  }
}
