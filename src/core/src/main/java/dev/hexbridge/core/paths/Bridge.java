package dev.hexbridge.core.paths;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import java.util.ArrayList;
import java.util.List;

/**
 * Two stones of one colour that do not touch, but have two common empty neighbours.
 *
 * @param ends the two stones, the upper one first
 * @param carrier the two empty cells: if the opponent takes one, the other joins the stones
 */
public record Bridge(List<Cell> ends, List<Cell> carrier) {
  /** Copies the lists. */
  public Bridge {
    ends = List.copyOf(ends);
    carrier = List.copyOf(carrier);
  }

  /** Returns all of a colour's bridges, by their upper ends, row by row. */
  public static List<Bridge> all(Position position, Colour colour) {
    Size size = position.size();
    List<Bridge> bridges = new ArrayList<>();
    for (Cell stone : position.stones(colour)) {
      // The three bridges that lead upwards are found from their other end.
      for (int direction = 0; direction < Size.DIRECTIONS / 2; direction++) {
        int column = stone.column() + Size.columnStep(direction) + Size.columnStep(direction + 1);
        int row = stone.row() + Size.rowStep(direction) + Size.rowStep(direction + 1);
        if (size.contains(column, row)
            && position.stoneAt(row * size.stride() + column) == colour) {
          Cell one = neighbour(stone, direction);
          Cell other = neighbour(stone, direction + 1);
          if (position.isEmpty(one) && position.isEmpty(other)) {
            bridges.add(new Bridge(List.of(stone, new Cell(column, row)), List.of(one, other)));
          }
        }
      }
    }
    return bridges;
  }

  private static Cell neighbour(Cell cell, int direction) {
    return new Cell(
        cell.column() + Size.columnStep(direction), cell.row() + Size.rowStep(direction));
  }
}
