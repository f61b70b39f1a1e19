package dev.hexbridge.core.board;

import java.util.ArrayList;
import java.util.List;

/**
 * A board's dimensions, and the geometry that follows from them.
 *
 * <p>Searches hold sets of cells as packed bits. A cell's bit is {@code row * stride + column}, and
 * each row ends in one spare bit that is never set, so shifting a set by 1, {@code stride - 1} or
 * {@code stride} moves all its cells to a neighbour without wrapping round an edge.
 *
 * @param width the number of columns, which blue must cross
 * @param height the number of rows, which red must cross
 */
public record Size(int width, int height) {
  /** The largest width and height. */
  public static final int MAX = 32;

  /** The number of directions from a cell. */
  public static final int DIRECTIONS = 6;

  private static final int[] COLUMN_STEPS = {1, 0, -1, -1, 0, 1};
  private static final int[] ROW_STEPS = {0, 1, 1, 0, -1, -1};

  /** Refuses dimensions outside 1 to {@link #MAX}. */
  public Size {
    if (width < 1 || width > MAX || height < 1 || height > MAX) {
      throw new InvalidInputException(
          "A board's width and height run from 1 to "
              + MAX
              + ", not "
              + width
              + "x"
              + height
              + ".");
    }
  }

  /** Returns the size of a square board. */
  public static Size square(int side) {
    return new Size(side, side);
  }

  /** Returns the change of column in a direction; directions 0 to 5 go round a cell in order. */
  public static int columnStep(int direction) {
    return COLUMN_STEPS[direction];
  }

  /** Returns the change of row in a direction. */
  public static int rowStep(int direction) {
    return ROW_STEPS[direction];
  }

  /** Tells whether width and height are equal. */
  public boolean isSquare() {
    return width == height;
  }

  /** Returns the number of cells. */
  public int area() {
    return width * height;
  }

  /** Returns the size with width and height exchanged. */
  public Size transposed() {
    return new Size(height, width);
  }

  /** Tells whether a cell is on the board. */
  public boolean contains(Cell cell) {
    return contains(cell.column(), cell.row());
  }

  /** Tells whether coordinates are on the board. */
  public boolean contains(int column, int row) {
    return column >= 0 && column < width && row >= 0 && row < height;
  }

  /** Returns every cell, row by row. */
  public List<Cell> cells() {
    List<Cell> cells = new ArrayList<>(area());
    for (int row = 0; row < height; row++) {
      for (int column = 0; column < width; column++) {
        cells.add(new Cell(column, row));
      }
    }
    return cells;
  }

  /** Returns the cells that touch a cell. */
  public List<Cell> neighbours(Cell cell) {
    List<Cell> neighbours = new ArrayList<>(DIRECTIONS);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      int column = cell.column() + columnStep(direction);
      int row = cell.row() + rowStep(direction);
      if (contains(column, row)) {
        neighbours.add(new Cell(column, row));
      }
    }
    return neighbours;
  }

  /** Returns a cell's image when the board is turned by half a turn. */
  public Cell halfTurn(Cell cell) {
    return new Cell(width - 1 - cell.column(), height - 1 - cell.row());
  }

  /** Returns the number of bits from one row to the next in a packed set. */
  public int stride() {
    return width + 1;
  }

  /** Returns the number of {@code long} words in a packed set. */
  public int words() {
    return (stride() * height + Long.SIZE - 1) / Long.SIZE;
  }

  /** Returns a cell's bit in a packed set. */
  public int bit(Cell cell) {
    return cell.row() * stride() + cell.column();
  }

  /** Returns the cell at a bit of a packed set. */
  public Cell cellAt(int bit) {
    return new Cell(bit % stride(), bit / stride());
  }

  /** Returns the size as {@code 7x5}, width first. */
  @Override
  public String toString() {
    return width + "x" + height;
  }
}
