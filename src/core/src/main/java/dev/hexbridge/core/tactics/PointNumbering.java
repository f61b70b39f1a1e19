package dev.hexbridge.core.tactics;

import static dev.hexbridge.core.tactics.Points.COUNT;
import static dev.hexbridge.core.tactics.Points.FIRST_EDGE;
import static dev.hexbridge.core.tactics.Points.LAST_EDGE;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import java.util.Arrays;

/**
 * Numbers a position's empty cells and groups as {@linkplain Points points}, and builds its {@link
 * GraphBoard}. Stones cost no points beyond their group's, so every position up to 11x11 fits, and
 * so do the endgames of larger boards.
 */
final class PointNumbering {
  private static final int SIDE = Size.MAX + 3;

  // What a square of the grid holds, unless it is an empty cell, which holds its point.
  private static final int RED = -1;
  private static final int BLUE = -2;
  private static final int DONE = -3;

  private static final int[] STEPS = new int[Size.DIRECTIONS];

  static {
    Arrays.setAll(STEPS, way -> Size.rowStep(way) * SIDE + Size.columnStep(way));
  }

  /** The board inside a ring of stones that stand for the edges. */
  private final int[] grid = new int[(SIDE + 2) * SIDE];

  private final int[] squares = new int[COUNT];
  private final int[] pending = new int[grid.length];
  private int cellCount;

  /** Builds a position on a new board, or returns false if it needs more points than there are. */
  boolean load(Position position, GraphBoard board) {
    Size size = position.size();
    cellCount = size.area() - position.stoneCount();
    if (cellCount > FIRST_EDGE) {
      return false;
    }
    draw(position);

    return build(size, Colour.RED, board.graph(Colour.RED))
        && build(size, Colour.BLUE, board.graph(Colour.BLUE));
  }

  /** Returns the cell at a point that was empty in the loaded position. */
  Cell cell(int point) {
    return new Cell(squares[point] % SIDE - 1, squares[point] / SIDE - 2);
  }

  /** Returns the point of a cell that was empty in the loaded position. */
  int point(Cell cell) {
    return grid[square(cell.column(), cell.row())];
  }

  private static int square(int column, int row) {
    return (row + 2) * SIDE + column + 1;
  }

  private void draw(Position position) {
    Size size = position.size();
    Arrays.fill(grid, 0, (size.height() + 4) * SIDE, DONE);
    int point = 0;
    for (int row = 0; row < size.height(); row++) {
      long reds = position.row(Colour.RED, row);
      long blues = position.row(Colour.BLUE, row);
      for (int column = 0; column < size.width(); column++) {
        int square = square(column, row);
        if (((reds | blues) >>> column & 1) == 0) {
          squares[point] = square;
          grid[square] = point++;
        } else {
          grid[square] = (reds >>> column & 1) != 0 ? RED : BLUE;
        }
      }
      grid[square(-1, row)] = BLUE;
      grid[square(size.width(), row)] = BLUE;
    }
    for (int column = 0; column < size.width(); column++) {
      grid[square(column, -1)] = RED;
      grid[square(column, size.height())] = RED;
    }
  }

  private boolean build(Size size, Colour colour, ColourGraph graph) {
    boolean red = colour == Colour.RED;
    int stone = red ? RED : BLUE;
    int lastEdge = red ? square(0, size.height()) : square(size.width(), 0);
    graph.start();
    flood(red ? square(0, -1) : square(-1, 0), FIRST_EDGE, graph);
    boolean connected = grid[lastEdge] == DONE;
    if (!connected) {
      flood(lastEdge, LAST_EDGE, graph);
    }
    int nextGroup = cellCount;
    for (int cell = 0; cell < cellCount; cell++) {
      graph.cells.add(cell);
      for (int step : STEPS) {
        int next = squares[cell] + step;
        if (grid[next] > cell) {
          graph.touch(cell, grid[next]);
        } else if (grid[next] == stone) {
          if (nextGroup == FIRST_EDGE) {
            return false;
          }
          graph.groups.add(nextGroup);
          flood(next, nextGroup++, graph);
        }
      }
    }
    graph.finish(connected);
    return true;
  }

  private void flood(int start, int group, ColourGraph graph) {
    int stone = grid[start];
    grid[start] = DONE;
    pending[0] = start;
    for (int count = 1; count > 0; ) {
      int square = pending[--count];
      for (int step : STEPS) {
        int next = square + step;
        if (grid[next] == stone) {
          grid[next] = DONE;
          pending[count++] = next;
        } else if (grid[next] >= 0) {
          graph.touch(group, grid[next]);
        }
      }
    }
  }
}
