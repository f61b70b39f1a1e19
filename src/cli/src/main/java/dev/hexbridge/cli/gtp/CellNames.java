package dev.hexbridge.cli.gtp;

import static dev.hexbridge.core.board.InvalidInputException.quote;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.notation.Tokens;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes moves in the controller's dialect. The first sign settles it for good, since a
 * change would move every stone that the controller knows.
 */
final class CellNames {
  private final BooleanSupplier servesHexGui;
  private @Nullable Dialect dialect;

  CellNames(@Nullable Dialect chosen, BooleanSupplier servesHexGui) {
    this.dialect = chosen;
    this.servesHexGui = servesHexGui;
  }

  /** Takes note of something that only KataHex's controllers send. */
  void noteKataHex() {
    settle(Dialect.KATAHEX);
  }

  /** Returns a command's body that takes such a note first. */
  Consumer<GtpRequest> kataHex(Consumer<GtpRequest> body) {
    return request -> {
      noteKataHex();
      body.accept(request);
    };
  }

  Move read(String word, Size size) {
    if (word.chars().noneMatch(Character::isDigit)) {
      return Tokens.move(word);
    }
    Cell cell = cellOrNull(word, size);
    if (cell == null) {
      GoGrid grid = new GoGrid(size);
      throw new InvalidInputException(
          "illegal move: %s is not a cell of the %s board in KataHex's names, where a1 is %s or (1,1)."
              .formatted(quote(word), size, grid.name(new Cell(0, 0))));
    }
    return cell;
  }

  /** Reads a cell, or returns null for a point of KataHex's grid that is none. */
  @Nullable Cell cellOrNull(String word, Size size) {
    boolean pair = word.startsWith("(");
    Dialect settled = settle(pair ? Dialect.KATAHEX : Dialect.HEXGUI);
    return pair || settled == Dialect.KATAHEX ? new GoGrid(size).cell(word) : Tokens.cell(word);
  }

  String write(Move move, Size size) {
    return move instanceof Cell cell && settle(Dialect.HEXGUI) == Dialect.KATAHEX
        ? new GoGrid(size).name(cell)
        : move.toString();
  }

  private Dialect settle(Dialect sign) {
    if (dialect == null) {
      dialect = servesHexGui.getAsBoolean() ? Dialect.HEXGUI : sign;
    }
    return dialect;
  }
}
