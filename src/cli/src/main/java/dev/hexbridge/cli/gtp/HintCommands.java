package dev.hexbridge.cli.gtp;

import static java.util.stream.Collectors.joining;

import dev.hexbridge.cli.Text;
import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.tactics.Survey;
import dev.hexbridge.core.tactics.Tactics;
import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;

/**
 * The cells that a player may rule out, as pairs of a cell and a mark that HexGui draws. Benzene
 * named the commands; none here depends on an earlier one.
 */
final class HintCommands {
  private final GameState state;

  /** How much a command rules out, beyond the dead and captured cells. */
  private enum Scope {
    FILL_IN,
    MUSTPLAY,
    CANDIDATES
  }

  HintCommands(GameState state) {
    this.state = state;
  }

  void register(GtpServer server) {
    add(server, "Moves to consider", "vc-build", Scope.CANDIDATES);
    add(server, "Mustplay", "vc-get-mustplay", Scope.MUSTPLAY);
    add(server, "Dead and captured cells", "compute-inferior", Scope.FILL_IN);
  }

  private void add(GtpServer server, String label, String name, Scope scope) {
    server.query(name + " [COLOUR]", request -> marks(request, scope));
    server.offer("inferior", label, name + " %m");
  }

  private String marks(GtpRequest request, Scope scope) {
    Position position = state.stonesFor(request).position();
    Tactics tactics = new Tactics();
    Survey survey = Survey.of(position, tactics, () -> !request.interrupted().getAsBoolean());
    Map<Cell, String> marks = new TreeMap<>();
    if (scope != Scope.FILL_IN && position.connected() == null) {
      mark(marks, position.emptyCells(), "x");
    }
    if (scope == Scope.MUSTPLAY) {
      survey.mustplay().forEach(marks::remove);
    }
    // HexGui draws a stone on every filled cell, so a dead one needs a colour too.
    mark(marks, survey.filled().dead(), "fd" + initial(position.toMove()));
    for (Colour colour : Colour.values()) {
      mark(marks, survey.filled().captured(colour), "fc" + initial(colour));
    }
    if (scope == Scope.CANDIDATES) {
      tactics.verdict(position).moves().forEach(marks::remove);
    }
    return marks.entrySet().stream()
        .map(mark -> mark.getKey() + " " + mark.getValue())
        .collect(joining(" "));
  }

  private static void mark(Map<Cell, String> marks, Collection<Cell> cells, String mark) {
    cells.forEach(cell -> marks.put(cell, mark));
  }

  private static char initial(Colour colour) {
    return Text.gtpName(colour).charAt(0);
  }
}
