package dev.hexbridge.cli;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.engine.Analysis.FirstMove;
import java.util.Map;

/** Draws the swap map as a board. */
final class SwapMapText {
  private static final String CELL = "%4s";
  private static final String HALF_A_CELL = "  ";

  private SwapMapText() {}

  static String of(Size size, Map<Cell, FirstMove> swapMap) {
    StringBuilder text =
        new StringBuilder(
            "Red's chances in percent after each first move, if it is not swapped.\n"
                + "R and B are proven wins of red and of blue.\n\n ");
    for (int column = 0; column < size.width(); column++) {
      text.append(CELL.formatted(Cell.columnName(column)));
    }
    swapMap.forEach((cell, move) -> {
      if (cell.column() == 0) {
        text.append('\n').append(HALF_A_CELL.repeat(cell.row()));
        text.append("%2s".formatted(cell.row() + 1));
      }
      text.append(CELL.formatted(label(move)));
    });
    return text.toString();
  }

  /** An estimate never reads 0 or 100, which would pass for a proof. */
  private static String label(FirstMove move) {
    if (move.provenWinner() != null) {
      return move.provenWinner() == Colour.RED ? "R" : "B";
    }
    return Long.toString(Math.clamp(Math.round(100 * move.redWinProbability()), 1, 99));
  }
}
