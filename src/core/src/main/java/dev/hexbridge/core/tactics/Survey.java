package dev.hexbridge.core.tactics;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;

/**
 * What tactics show of each empty cell, on a board of any size and whether or not they decide it.
 *
 * @param mustplay the cells outside which the mover loses at once, in row order
 * @param filled the dead and captured cells
 */
public record Survey(List<Cell> mustplay, FilledCells filled) {
  /**
   * Surveys a position.
   *
   * @param mayGoOn once it says no, the mustplay is narrowed no further
   */
  public static Survey of(Position position, Tactics tactics, BooleanSupplier mayGoOn) {
    Colour opponent = position.toMove().opponent();
    Colour connected = position.connected();
    if (connected != null) {
      return new Survey(
          connected == opponent ? List.of() : position.emptyCells(), new FilledCells());
    }
    BoardWindow window = new BoardWindow();
    HSearch search = new HSearch();
    boolean whole = window.loadWhole(position);
    if (!whole) {
      window.loadWindow(window.filled(), opponent, 0);
    }
    new FillIn(search).fill(window.board());
    FilledCells filled = window.tiled();
    for (Cell cell : position.emptyCells()) {
      // What is settled in a window may be so only for the stones given away around it.
      if (whole && window.point(cell) >= 0) {
        filled.note(cell, window.board(), window.point(cell));
      }
    }
    if (tactics.verdict(position).winner() == opponent) {
      return new Survey(List.of(), filled);
    }
    Mustplay threats = new Mustplay();
    if (!findThreats(window.board(), opponent, search, threats)) {
      return new Survey(position.emptyCells(), filled);
    }
    Set<Cell> captured = filled.captured(opponent);
    List<Cell> mustplay = new ArrayList<>();
    for (Cell cell : position.emptyCells()) {
      int point = window.point(cell);
      // The threats take captured cells for stones, but a move there may force a reply.
      boolean intrudes =
          captured.contains(cell) || (point >= 0 && window.board().captured(opponent).has(point));
      if (intrudes
          ? !mayGoOn.getAsBoolean() || tactics.verdict(position.play(cell)).winner() != opponent
          : point >= 0 && threats.allows(point)) {
        mustplay.add(cell);
      }
    }
    return new Survey(mustplay, filled);
  }

  /** Meets the opponent's winning semi-connections; tells whether there are any. */
  private static boolean findThreats(
      GraphBoard board, Colour opponent, HSearch search, Mustplay mustplay) {
    if (board.connected() != null) {
      return false;
    }
    search.startOnEdges(board.graph(opponent));
    VcList threats = search.derive(false);
    mustplay.start(board.cells());
    mustplay.meetAll(board.graph(opponent), threats, new PointSet());
    return threats.semiCount() > 0;
  }
}
