package dev.hexbridge.core.tactics;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A position of any size as an array of <em>squares</em>, inside a ring of stones that stand for
 * the edges. A union-find keeps its groups as stones are added.
 */
final class GroupGrid {
  /** A spare column keeps the two ends of the ring apart, where one row wraps to the next. */
  private static final int SIDE = Size.MAX + 3;

  static final int SQUARES = (SIDE + 1) * SIDE;

  /** From a square to its six neighbours. */
  static final int[] STEPS = new int[Size.DIRECTIONS];

  static {
    Arrays.setAll(STEPS, way -> Size.rowStep(way) * SIDE + Size.columnStep(way));
  }

  private static final byte OFF_BOARD = 0;
  private static final byte EMPTY = 1;
  private static final byte RED = 2;
  private static final byte BLUE = 3;

  private final byte[] contents = new byte[SQUARES];
  private final short[] parents = new short[SQUARES];
  private Size size = Size.square(1);

  static int square(int column, int row) {
    return (row + 2) * SIDE + column + 1;
  }

  static int square(Cell cell) {
    return square(cell.column(), cell.row());
  }

  static int column(int square) {
    return square % SIDE - 1;
  }

  static int row(int square) {
    return square / SIDE - 2;
  }

  static Cell cell(int square) {
    return new Cell(column(square), row(square));
  }

  void load(Position position) {
    size = position.size();
    Arrays.fill(contents, OFF_BOARD);
    for (int column = 0; column < size.width(); column++) {
      place(square(column, -1), Colour.RED);
      place(square(column, size.height()), Colour.RED);
    }
    for (int row = 0; row < size.height(); row++) {
      place(square(-1, row), Colour.BLUE);
      place(square(size.width(), row), Colour.BLUE);
      long reds = position.row(Colour.RED, row);
      long stones = reds | position.row(Colour.BLUE, row);
      for (int column = 0; column < size.width(); column++) {
        if ((stones >>> column & 1) == 0) {
          contents[square(column, row)] = EMPTY;
        } else {
          place(square(column, row), (reds >>> column & 1) != 0 ? Colour.RED : Colour.BLUE);
        }
      }
    }
  }

  Position toPosition(Colour toMove) {
    List<Cell> red = new ArrayList<>();
    List<Cell> blue = new ArrayList<>();
    for (Cell cell : size.cells()) {
      int square = square(cell);
      if (!isEmpty(square)) {
        (holds(square, Colour.RED) ? red : blue).add(cell);
      }
    }
    return Position.of(size, red, blue, toMove);
  }

  void place(int square, Colour colour) {
    contents[square] = code(colour);
    parents[square] = (short) square;
    for (int step : STEPS) {
      int next = square + step;
      if (contents[next] == contents[square]) {
        parents[group(square)] = (short) group(next);
      }
    }
  }

  boolean isEmpty(int square) {
    return contents[square] == EMPTY;
  }

  boolean holds(int square, Colour colour) {
    return contents[square] == code(colour);
  }

  private static byte code(Colour colour) {
    return colour == Colour.RED ? RED : BLUE;
  }

  /** Returns the square that stands for a stone's group. */
  int group(int stone) {
    int root = stone;
    while (parents[root] != root) {
      parents[root] = parents[parents[root]];
      root = parents[root];
    }
    return root;
  }

  int firstEdge(Colour colour) {
    return group(colour == Colour.RED ? square(0, -1) : square(-1, 0));
  }

  int lastEdge(Colour colour) {
    return group(colour == Colour.RED ? square(0, size.height()) : square(size.width(), 0));
  }

  boolean connects(Colour colour) {
    return firstEdge(colour) == lastEdge(colour);
  }

  /** Returns the empty squares of the whole board, row by row. */
  int[] emptySquares() {
    return emptySquares(0, 0, Size.MAX);
  }

  /** Returns the empty squares of a tile, row by row. */
  int[] emptySquares(int left, int top, int side) {
    int right = Math.min(left + side, size.width());
    int bottom = Math.min(top + side, size.height());
    int[] squares = new int[(right - left) * (bottom - top)];
    int count = 0;
    for (int row = top; row < bottom; row++) {
      for (int column = left; column < right; column++) {
        if (isEmpty(square(column, row))) {
          squares[count++] = square(column, row);
        }
      }
    }
    return Arrays.copyOf(squares, count);
  }

  /** Returns the connected sets of empty squares. */
  List<int[]> regions() {
    List<int[]> regions = new ArrayList<>();
    int[] empty = emptySquares();
    int[] queue = new int[empty.length];
    boolean[] seen = new boolean[SQUARES];
    for (int start : empty) {
      if (seen[start]) {
        continue;
      }
      seen[start] = true;
      queue[0] = start;
      int count = 1;
      for (int at = 0; at < count; at++) {
        for (int step : STEPS) {
          int next = queue[at] + step;
          if (isEmpty(next) && !seen[next]) {
            seen[next] = true;
            queue[count++] = next;
          }
        }
      }
      regions.add(Arrays.copyOf(queue, count));
    }
    return regions;
  }
}
