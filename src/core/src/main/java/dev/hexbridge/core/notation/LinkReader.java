package dev.hexbridge.core.notation;

import static dev.hexbridge.core.board.InvalidInputException.quote;

import dev.hexbridge.core.board.Action;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.InvalidInputException;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads HexWorld and trmph links, or just their part from the {@code #}. */
final class LinkReader {
  /** The board's size, then HexWorld's display options. */
  static final String HEADER = "(\\d{1,4})(?:x(\\d{1,4}))?(?:[rc]\\d{1,2}|[nm]){0,8}+";

  static final String MOVE = "[a-z]{1,2}\\d{1,3}+|:[sp]|:[rf][bw]";

  private static final Pattern START = Pattern.compile("(?i)#" + HEADER + "(?:,|$)");
  private static final Pattern STEP = Pattern.compile("(?i),|" + MOVE);
  private static final Pattern DOUBLED_CELL =
      Pattern.compile("(?i)([a-z]{1,2}\\d{1,2}+)\\1(?!\\d)");
  private static final Pattern OTHER_TRMPH_GAME = Pattern.compile("trmph\\.com/(?!hex/)(\\w++)/");

  private LinkReader() {}

  /** Takes a link as {@link Links} finds it. */
  static GameRecord read(String link) {
    int hash = link.indexOf('#');
    String address = link.substring(0, hash).toLowerCase(Locale.ROOT);
    Matcher otherGame = OTHER_TRMPH_GAME.matcher(address);
    if (otherGame.find()) {
      throw new InvalidInputException(
          "This is a link to a game of " + quote(otherGame.group(1)) + ", not Hex.");
    }
    Matcher header = START.matcher(link).region(hash, link.length());
    if (!header.lookingAt()) {
      throw new InvalidInputException(
          "A link's game starts with the board's size and a comma, as in #11,a1; this one has "
              + quote(link.substring(hash))
              + ".");
    }
    Game game = Game.start(Tokens.size(header.group(1), header.group(2)));
    String moves = link.substring(header.end());
    Matcher doubled = DOUBLED_CELL.matcher(moves);
    if (!address.contains("hexworld") && doubled.lookingAt()) {
      // trmph has no swap, so converters write the mirrored cell twice.
      game = game.play(Tokens.cell(doubled.group(1)).transposed()).play(Action.SWAP_PIECES);
      moves = moves.substring(doubled.end());
    }
    return replay(game, moves);
  }

  private static GameRecord replay(Game start, String moves) {
    Game game = start;
    int shownPly = -1;
    Matcher step = STEP.matcher(moves);
    for (int at = 0; at < moves.length(); at = step.end()) {
      boolean found = step.region(at, moves.length()).lookingAt();
      boolean comma = found && step.group().equals(",");
      if (!found || (comma && shownPly >= 0)) {
        throw new InvalidInputException(
            "Move %s of the link cannot be read: %s. Is the link cut off, or followed by text?"
                .formatted(game.plyCount() + 1, quote(moves.substring(at))));
      }
      if (comma) {
        shownPly = game.plyCount();
      } else {
        game = play(game, step.group());
      }
    }
    return GameRecord.of(game, shownPly < 0 ? game.plyCount() : shownPly);
  }

  private static Game play(Game game, String step) {
    MoveLists.requireNotConceded(game, step);
    if (step.equals(":S")) {
      return game.play(Action.SWAP_SIDES);
    }
    return switch (step.toLowerCase(Locale.ROOT)) {
      case ":s" -> game.swapTurningBoard();
      case ":p" -> game.play(Action.PASS);
      case ":rb" -> game.play(Action.RESIGN, Colour.RED);
      case ":fb" -> game.play(Action.FORFEIT, Colour.RED);
      case ":rw" -> game.play(Action.RESIGN, Colour.BLUE);
      case ":fw" -> game.play(Action.FORFEIT, Colour.BLUE);
      default -> game.play(Tokens.move(step, game.plyCount() + 1));
    };
  }
}
