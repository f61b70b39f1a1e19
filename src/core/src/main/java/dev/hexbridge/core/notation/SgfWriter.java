package dev.hexbridge.core.notation;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes SGF in HexGui's dialect. */
final class SgfWriter {
  static final String APPLICATION = "Hexbridge";

  /** Counts changes in what this class writes, not releases. */
  private static final int DIALECT_VERSION = 1;

  private static final int MOVES_A_LINE = 10;

  private final StringBuilder sgf = new StringBuilder();

  private SgfWriter() {}

  static String write(GameRecord record) {
    record.requireOneSize("SGF");
    SgfWriter writer = new SgfWriter();
    writer.addRoot(record);
    for (int number = 1; number <= record.ply(); number++) {
      writer.addMove(record, number);
    }
    return writer.sgf.append(")\n").toString();
  }

  private void addRoot(GameRecord record) {
    Size size = record.setup().size();
    sgf.append("(;FF[4]GM[11]CA[UTF-8]");
    add("AP", APPLICATION + ":" + DIALECT_VERSION);
    add("SZ", size.width() + (size.isSquare() ? "" : ":" + size.height()));
    add("PB", record.player(Colour.RED));
    add("PW", record.player(Colour.BLUE));
    Colour winner = record.ply() == record.plies() ? record.result() : null;
    add("RE", winner == null ? null : letter(winner) + "+");
    add("C", record.comment());
    addEdits(Position.empty(size), record.setup());
  }

  private void addMove(GameRecord record, int number) {
    RecordedMove move = record.moveAt(number);
    sgf.append(number % MOVES_A_LINE == 1 ? "\n;" : ";");
    add(letter(move.player()), move.move().toString());
    add("C", move.comment());
    Position played = record.gameAt(number - 1).play(move.move(), move.player()).position();
    addEdits(played, record.gameAt(number).position());
  }

  /** Adds a node of its own, since SGF forbids set-up in a move's node. */
  private void addEdits(Position before, Position after) {
    if (before.equals(after)) {
      return;
    }
    List<Cell> changed = after.size().cells();
    changed.removeIf(cell -> before.stoneAt(cell) == after.stoneAt(cell));
    sgf.append(';');
    addCells("AB", changed, after, Colour.RED);
    addCells("AW", changed, after, Colour.BLUE);
    addCells("AE", changed, after, null);
    add("PL", letter(after.toMove()));
  }

  private void addCells(String property, List<Cell> cells, Position after, @Nullable Colour stone) {
    String name = property;
    for (Cell cell : cells) {
      if (after.stoneAt(cell) == stone) {
        add(name, cell.toString());
        name = "";
      }
    }
  }

  private void add(String property, @Nullable String value) {
    if (value != null) {
      String escaped = value.replace("\\", "\\\\").replace("]", "\\]");
      sgf.append(property).append('[').append(escaped).append(']');
    }
  }

  private static String letter(Colour colour) {
    return colour == Colour.RED ? "B" : "W";
  }
}
