package dev.hexbridge.core.notation;

import static dev.hexbridge.core.board.InvalidInputException.quote;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import java.util.ArrayList;
import java.util.List;

/** Boards as rows of {@code R}, {@code B} and {@code .} for an empty cell. */
public final class Diagrams {
  private Diagrams() {}

  /** Reads rows from the top, in any letter case and with any spaces. Red is to move. */
  public static Position read(List<String> rows) {
    if (rows.isEmpty()) {
      throw new InvalidInputException(
          "The board has no rows. Write one for each, such as \".RB\".");
    }
    Size size = new Size(Blanks.removed(rows.get(0)).length(), rows.size());
    List<Cell> red = new ArrayList<>();
    List<Cell> blue = new ArrayList<>();
    for (int row = 0; row < size.height(); row++) {
      String letters = Blanks.removed(rows.get(row));
      for (int column = 0; column < letters.length(); column++) {
        switch (letters.charAt(column)) {
          case 'R', 'r' -> red.add(new Cell(column, row));
          case 'B', 'b' -> blue.add(new Cell(column, row));
          case '.' -> {}
          default ->
              throw new InvalidInputException(
                  "Row %s holds %s. Write R for red, B for blue and . for an empty cell."
                      .formatted(row + 1, quote(Character.toString(letters.codePointAt(column)))));
        }
      }
      if (letters.length() != size.width()) {
        throw new InvalidInputException(
            "Row %s has %s cells, but row 1 has %s. Make the rows equally long."
                .formatted(row + 1, letters.length(), size.width()));
      }
    }
    return Position.of(size, red, blue, Colour.RED);
  }

  /** Draws the rhombus with its coordinates for a terminal: no empty line, no last line break. */
  public static String draw(Position position) {
    Size size = position.size();
    // An even pitch lets each row shift by half a cell; two-letter columns need the wider one.
    int pitch = Cell.columnName(size.width() - 1).length() * 2;
    StringBuilder header = new StringBuilder("   ");
    for (int column = 0; column < size.width(); column++) {
      String name = Cell.columnName(column);
      header.append(name).append(" ".repeat(pitch - name.length()));
    }
    List<String> lines = new ArrayList<>(List.of(header.toString().stripTrailing()));
    for (String row : position.rows()) {
      int number = lines.size();
      String indent = " ".repeat((number - 1) * pitch / 2 + (number < 10 ? 1 : 0));
      lines.add(indent + number + " " + String.join(" ".repeat(pitch - 1), row.split("")));
    }
    return String.join("\n", lines);
  }
}
