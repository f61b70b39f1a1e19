package dev.hexbridge.core.notation;

import static dev.hexbridge.core.board.InvalidInputException.quote;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.notation.DiagramException.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Boards as rows of {@code R}, {@code B} and {@code .} for an empty cell. */
public final class Diagrams {
  private Diagrams() {}

  /** Reads rows from the top, in any letter case and with any spaces. Red is to move. */
  public static Position read(List<String> rows) {
    if (rows.isEmpty()) {
      throw new InvalidInputException(
          "The board has no rows. Write one for each, such as \".RB\".");
    }
    Size size = new Size(Blanks.removed(rows.getFirst()).length(), rows.size());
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

  /**
   * Reads rows as a game. A diagram has no history, so what it leaves open must be given.
   *
   * @param size the size that the rows must have, or null
   * @param toMove null for the colour with one stone fewer, or red at equal counts
   * @param canSwap whether the mover may still swap, or null if that is not said
   * @throws DiagramException if the rows are sound, but the rest is at odds with them or missing
   */
  public static Game game(
      List<String> rows,
      @Nullable Size size,
      @Nullable Colour toMove,
      boolean swapRule,
      @Nullable Boolean canSwap) {
    Position stones = read(rows);
    if (size != null && !size.equals(stones.size())) {
      throw new DiagramException(
          Kind.OTHER_SIZE,
          "The board is %s, but the size given is %s.".formatted(stones.size(), size));
    }
    Position position = stones.withToMove(toMove == null ? mover(stones, swapRule) : toMove);
    if (Boolean.TRUE.equals(canSwap)) {
      return awaitingSwap(position, swapRule);
    }
    boolean oneRedStone = position.count(Colour.RED) == 1 && position.count(Colour.BLUE) == 0;
    if (swapRule && canSwap == null && oneRedStone && position.toMove() == Colour.BLUE) {
      throw new DiagramException(
          Kind.SWAP_UNKNOWN,
          "One red stone with blue to move looks the same before and after a swap of sides.");
    }
    return Game.from(position).withSwapRule(swapRule);
  }

  /** Draws the rhombus with its coordinates for a terminal: no empty line, no last line break. */
  public static String draw(Position position) {
    return draw(position, Map.of());
  }

  /** Draws the same with other characters on some cells. */
  public static String draw(Position position, Map<Cell, Character> marks) {
    Size size = position.size();
    // An even pitch lets each row shift by half a cell; two-letter columns need the wider one.
    int pitch = Cell.columnName(size.width() - 1).length() * 2;
    StringBuilder header = new StringBuilder("   ");
    for (int column = 0; column < size.width(); column++) {
      String name = Cell.columnName(column);
      header.append(name).append(" ".repeat(pitch - name.length()));
    }
    List<String> lines = new ArrayList<>(List.of(header.toString().stripTrailing()));
    List<StringBuilder> rows = position.rows().stream().map(StringBuilder::new).toList();
    marks.forEach((cell, mark) -> rows.get(cell.row()).setCharAt(cell.column(), mark));
    for (StringBuilder letters : rows) {
      String row = letters.toString();
      int number = lines.size();
      String indent = " ".repeat((number - 1) * pitch / 2 + (number < 10 ? 1 : 0));
      lines.add(indent + number + " " + String.join(" ".repeat(pitch - 1), row.split("")));
    }
    return String.join("\n", lines);
  }

  private static Colour mover(Position stones, boolean swapRule) {
    int red = stones.count(Colour.RED);
    int blue = stones.count(Colour.BLUE);
    if (Math.abs(red - blue) > 1 || (swapRule && red == blue && red > 0)) {
      throw new DiagramException(
          Kind.MOVER_UNKNOWN,
          "With %s red and %s blue stones%s, either colour could be next."
              .formatted(red, blue, red == blue ? " under the pie rule" : ""));
    }
    return red > blue ? Colour.BLUE : Colour.RED;
  }

  private static Game awaitingSwap(Position position, boolean swapRule) {
    if (!swapRule) {
      throw new DiagramException(Kind.SWAP_WITHOUT_RULE, "A swap needs the pie rule.");
    }
    try {
      return Game.awaitingSwap(position);
    } catch (InvalidInputException fault) {
      throw new DiagramException(Kind.SWAP_IMPOSSIBLE, String.valueOf(fault.getMessage()));
    }
  }
}
