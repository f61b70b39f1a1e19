package dev.hexbridge.core.search.mcts;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;

/**
 * A position as the network sees it: transposed for blue, so the mover joins top and bottom.
 *
 * @param position the position itself
 * @param halfTurned whether the board is also turned by half a turn
 */
public record MoverView(Position position, boolean halfTurned) {
  /** Returns the size of the board as seen. */
  public Size size() {
    return isTransposed() ? position.size().transposed() : position.size();
  }

  /** Returns a cell's place in the network's input and output. */
  public int index(Cell cell) {
    return index(cell.column(), cell.row());
  }

  int index(int column, int row) {
    Size size = position.size();
    int index = isTransposed() ? column * size.height() + row : row * size.width() + column;
    return halfTurned ? size.area() - 1 - index : index;
  }

  private boolean isTransposed() {
    return position.toMove() == Colour.BLUE;
  }
}
