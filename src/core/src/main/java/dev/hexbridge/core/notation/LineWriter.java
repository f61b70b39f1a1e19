package dev.hexbridge.core.notation;

import dev.hexbridge.core.board.Action;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.board.Size;
import java.util.StringJoiner;

/** Writes the one-line formats, which hold only alternating moves from the empty board. */
final class LineWriter {
  private static final String LINK = "A HexWorld link";
  private static final String LIST = "A list of moves";
  private static final String RED_AND_BLUE_BOARD = "c1";

  private LineWriter() {}

  static String link(GameRecord record) {
    requireAlternation(record, record.plies(), LINK);
    Size size = record.setup().size();
    StringBuilder link = new StringBuilder("https://hexworld.org/board/#");
    link.append(size.isSquare() ? size.width() : size).append(RED_AND_BLUE_BOARD).append(',');
    for (int number = 1; number <= record.plies(); number++) {
      link.append(number == record.ply() + 1 ? "," : "").append(step(record.moveAt(number)));
    }
    return link.toString();
  }

  static String list(GameRecord record) {
    record.requireOneSize(LIST);
    requireAlternation(record, record.ply(), LIST);
    StringJoiner tokens = new StringJoiner(" ");
    for (int number = 1; number <= record.ply(); number++) {
      RecordedMove move = record.moveAt(number);
      if (move.move().concedes() && move.player() != record.gameAt(number - 1).toMove()) {
        throw cannotHold(LIST, "a forfeit or resignation out of turn");
      }
      tokens.add(move.move().toString());
    }
    return tokens.toString();
  }

  private static String step(RecordedMove move) {
    if (!(move.move() instanceof Action action)) {
      return move.move().toString();
    }
    return switch (action) {
      case PASS -> ":p";
      case SWAP_PIECES -> ":s";
      case SWAP_SIDES -> ":S";
      case RESIGN -> move.player() == Colour.RED ? ":rb" : ":rw";
      case FORFEIT -> move.player() == Colour.RED ? ":fb" : ":fw";
    };
  }

  private static void requireAlternation(GameRecord record, int plies, String target) {
    Game plain = Game.start(record.setup().size());
    for (int number = 0; number <= plies; number++) {
      Game actual = record.gameAt(number);
      if (number > 0) {
        if (plain.resigned() != null) {
          throw cannotHold(target, "a move after a resignation or a forfeit");
        }
        RecordedMove move = record.moveAt(number);
        plain =
            move.move() == Action.SWAP_PIECES ? plain.swapTurningBoard() : plain.play(move.move());
      }
      if (!plain.position().withToMove(actual.toMove()).equals(actual.position())) {
        throw cannotHold(target, "set-up stones");
      }
      if (plain.toMove() != actual.toMove() && plain.resigned() == null) {
        throw cannotHold(
            target, "a turn out of order (" + actual.toMove() + " at move " + (number + 1) + ")");
      }
    }
  }

  private static InvalidInputException cannotHold(String target, String what) {
    return new InvalidInputException(target + " cannot hold " + what + ". Write SGF instead.");
  }
}
