package dev.hexbridge.core.notation;

import static dev.hexbridge.core.board.InvalidInputException.quote;

import dev.hexbridge.core.board.Cell;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Little Golem's dialect of SGF: no {@code GM}, no escapes, cells as two letters, and red's moves
 * tagged {@code W}. The site serves other games in the same shape.
 */
final class LittleGolem {
  private static final Pattern GAME_TYPE = Pattern.compile("(?i)[;\\]]\\s*+GM\\s*+\\[\\s*+\\d");
  private static final Pattern SIGNS =
      Pattern.compile(
          "(?i)[;\\]]\\s*+(?:[BW]\\s*+\\[\\s*+[a-z]{2}\\s*+]|SO\\[[^\\]]{0,12}littlegolem)");
  private static final Pattern OTHER_GAME =
      Pattern.compile("(?i)(go|havannah|twixt|gomoku|connect|reversi|amazons)(?![a-z])");
  private static final Pattern CELL = Pattern.compile("[a-zA-Z]{2}");

  private LittleGolem() {}

  static boolean recognises(String text) {
    return !GAME_TYPE.matcher(text).find() && SIGNS.matcher(text).find();
  }

  static void refuseOtherGames(SgfNode root) {
    SgfValue event = root.first(value -> value.is("EV"));
    if (event != null) {
      Matcher name = OTHER_GAME.matcher(event.stripped());
      if (name.lookingAt()) {
        throw new SgfFault(
            event.offset(), "This is a game of " + quote(name.group(1)) + ", not Hex.");
      }
    }
    // SGF without GM is Go. There black starts, or has handicap stones.
    for (SgfNode node : root.mainLine()) {
      for (SgfValue value : node.values()) {
        if (value.is("W")) {
          return;
        }
        if (value.isMove() || value.is("AB")) {
          throw new SgfFault(
              value.offset(),
              "This looks like a game of Go, not Hex: it has no GM[11], and black starts on a cell"
                  + " of two letters.");
        }
      }
    }
  }

  /** Returns a move as other programs write it. */
  static SgfValue translated(SgfValue move) {
    String word = move.word().toLowerCase(Locale.ROOT);
    if (CELL.matcher(word).matches()) {
      word = new Cell(word.charAt(0) - 'a', word.charAt(1) - 'a').toString();
    }
    return new SgfValue(move.is("W") ? "B" : "W", word, move.offset());
  }
}
