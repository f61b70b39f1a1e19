package dev.hexbridge.cli.gtp;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Size;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * KataHex's picture of a board, which lets programs for Go draw it: a square grid of twice the
 * fineness, on which each row of cells starts one point further right. A point is named as in Go,
 * by letters without I and a row counted from the bottom, or as {@code (x,y)} from the top left.
 */
record GoGrid(Size size) {
  /** Matches a point's name in either form, in upper case. */
  static final Pattern POINT =
      Pattern.compile("\\((\\d{1,3}),(\\d{1,3})\\)|([A-HJ-Z]{1,2})(\\d{1,3})");

  private static final String LETTERS = "ABCDEFGHJKLMNOPQRSTUVWXYZ";

  int width() {
    return 2 * size.width() + size.height();
  }

  int height() {
    return 2 * size.height() + 1;
  }

  String name(Cell cell) {
    int x = 2 * cell.column() + cell.row() + 1;
    int y = 2 * cell.row() + 1;
    int first = x / LETTERS.length();
    return LETTERS.substring(Math.max(0, first - 1), first)
        + LETTERS.charAt(x % LETTERS.length())
        + (height() - y);
  }

  /** Returns the cell that a word names, or null. */
  @Nullable Cell cell(String name) {
    Matcher point = POINT.matcher(name.toUpperCase(Locale.ROOT));
    if (!point.matches()) {
      return null;
    }
    if (point.group(1) != null) {
      return cellAt(Integer.parseInt(point.group(1)), Integer.parseInt(point.group(2)));
    }
    int x = -1;
    for (char letter : point.group(3).toCharArray()) {
      x = (x + 1) * LETTERS.length() + LETTERS.indexOf(letter);
    }
    return cellAt(x, height() - Integer.parseInt(point.group(4)));
  }

  /** Returns the cell at a point, or null if the point is between cells or off the board. */
  @Nullable Cell cellAt(int x, int y) {
    int row = (y - 1) / 2;
    int column = (x - row - 1) / 2;
    boolean centre = y == 2 * row + 1 && x == 2 * column + row + 1;
    return centre && size.contains(column, row) ? new Cell(column, row) : null;
  }
}
