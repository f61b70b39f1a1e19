package dev.hexbridge.core.board;

/**
 * A cell, counted from zero at the top left corner.
 *
 * @param column 0 for column {@code a}
 * @param row 0 for row {@code 1}
 */
public record Cell(int column, int row) implements Move, Comparable<Cell> {
  private static final int LETTERS = 26;

  /** Refuses negative coordinates. */
  public Cell {
    if (column < 0 || row < 0) {
      throw new InvalidInputException("Columns and rows cannot be negative.");
    }
  }

  /** Names a column: {@code a} to {@code z}, then {@code aa}. */
  public static String columnName(int column) {
    String last = String.valueOf((char) ('a' + column % LETTERS));
    return column < LETTERS ? last : columnName(column / LETTERS - 1) + last;
  }

  /** Returns the mirror image in the long diagonal. */
  public Cell transposed() {
    return new Cell(row, column);
  }

  /** Orders cells row by row, each from left to right. */
  @Override
  public int compareTo(Cell other) {
    return row != other.row ? row - other.row : column - other.column;
  }

  /** Returns the cell's name, such as {@code d4}. */
  @Override
  public String toString() {
    return columnName(column) + (row + 1);
  }
}
