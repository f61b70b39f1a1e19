package dev.hexbridge.core.tactics;

import static dev.hexbridge.core.tactics.Points.COUNT;
import static dev.hexbridge.core.tactics.Points.FIRST_EDGE;
import static dev.hexbridge.core.tactics.Points.LAST_EDGE;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import java.util.Arrays;

/**
 * Numbers empty cells, and the groups that touch them, as {@linkplain Points points}, and builds
 * their {@link GraphBoard}. Stones cost no points beyond their group's, so every position up to
 * 11x11 fits, and so do the endgames of larger boards.
 */
final class PointNumbering {
  private static final byte NONE = -1;

  private final int[] points;
  private final int[] squareOfPoint = new int[COUNT];
  private final byte[] pointOfCell = new byte[GroupGrid.SQUARES];
  private final byte[] pointOfGroup = new byte[GroupGrid.SQUARES];

  /** Hands out every point but the edges, from 0 up. */
  PointNumbering() {
    this(new int[FIRST_EDGE]);
    Arrays.setAll(points, point -> point);
  }

  /** Hands out only the given points, in their order. No proof may depend on which they are. */
  PointNumbering(int[] points) {
    this.points = points;
  }

  /** Returns the most that the cells and either colour's groups may number. */
  int capacity() {
    return points.length;
  }

  /** Builds some empty squares on a new board, or returns false if they need too many points. */
  boolean load(GroupGrid grid, int[] squares, GraphBoard board) {
    if (squares.length > capacity()) {
      return false;
    }
    Arrays.fill(pointOfCell, NONE);
    Arrays.fill(pointOfGroup, NONE);
    for (int index = 0; index < squares.length; index++) {
      squareOfPoint[points[index]] = squares[index];
      pointOfCell[squares[index]] = (byte) points[index];
    }
    return build(grid, squares, Colour.RED, board) && build(grid, squares, Colour.BLUE, board);
  }

  /** Returns the cell at a point that was loaded as empty. */
  Cell cell(int point) {
    return GroupGrid.cell(squareOfPoint[point]);
  }

  /** Returns the point of a cell that was loaded as empty, or a negative number for any other. */
  int point(Cell cell) {
    return point(GroupGrid.square(cell));
  }

  int point(int square) {
    return pointOfCell[square];
  }

  /** Returns the point of a loaded group, or a negative number if no loaded cell touches it. */
  int groupPoint(int group) {
    return pointOfGroup[group];
  }

  private boolean build(GroupGrid grid, int[] squares, Colour colour, GraphBoard board) {
    ColourGraph graph = board.graph(colour);
    graph.start();
    pointOfGroup[grid.lastEdge(colour)] = LAST_EDGE;
    pointOfGroup[grid.firstEdge(colour)] = FIRST_EDGE;
    int used = squares.length;
    for (int square : squares) {
      int cell = pointOfCell[square];
      graph.cells.add(cell);
      for (int step : GroupGrid.STEPS) {
        int next = square + step;
        if (grid.holds(next, colour)) {
          int group = grid.group(next);
          if (pointOfGroup[group] == NONE) {
            if (used == capacity()) {
              return false;
            }
            pointOfGroup[group] = (byte) points[used++];
            graph.groups.add(pointOfGroup[group]);
          }
          graph.touch(cell, pointOfGroup[group]);
        } else if (pointOfCell[next] > cell) {
          graph.touch(cell, pointOfCell[next]);
        } else if (pointOfCell[next] == NONE && grid.isEmpty(next)) {
          board.frontier.add(cell);
        }
      }
    }
    graph.finish(grid.connects(colour));
    return true;
  }
}
