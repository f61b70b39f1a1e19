package dev.hexbridge.core.tactics;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import java.util.HashSet;
import java.util.Set;

/** The empty cells of a position that {@link FillIn} has settled. */
public final class FilledCells {
  private final Set<Cell> dead = new HashSet<>();
  private final Set<Cell> red = new HashSet<>();
  private final Set<Cell> blue = new HashSet<>();

  FilledCells() {}

  /** Returns the cells whose colour cannot matter once the captured ones are filled in. */
  public Set<Cell> dead() {
    return dead;
  }

  /** Returns the cells that a colour has captured. */
  public Set<Cell> captured(Colour colour) {
    return colour == Colour.RED ? red : blue;
  }

  /** Notes a cell if the fill-in of a board has taken its point. */
  void note(Cell cell, GraphBoard filled, int point) {
    for (Colour colour : Colour.values()) {
      if (filled.captured(colour).has(point)) {
        captured(colour).add(cell);
        return;
      }
    }
    if (!filled.cells().has(point)) {
      dead.add(cell);
    }
  }
}
