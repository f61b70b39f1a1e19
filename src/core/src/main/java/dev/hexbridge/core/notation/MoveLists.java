package dev.hexbridge.core.notation;

import static dev.hexbridge.core.board.InvalidInputException.quote;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.board.Move;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits a typed list of moves, such as {@code d4 c5}, {@code a5d7} or {@code 1. c3 2. swap}. */
public final class MoveLists {
  private static final String SEPARATORS = ",;+|`\"'[]\u201c\u201d\u2018\u2019";
  private static final Pattern MOVE_NUMBER = Pattern.compile("\\d{1,4}(?:[.):]+|$)");
  private static final Pattern MOVE =
      Pattern.compile(
          "(swap(?:-pieces|-sides)?|pass|(?:resign|forfeit)(?:(?:s|ed)(?!\\d))?|[a-z]{1,2}\\d++)[!?]{0,3}+(?:\\.$)?",
          Pattern.CASE_INSENSITIVE);

  private MoveLists() {}

  /**
   * Returns one token for each move, without any title, move numbers, marks such as {@code !} or
   * result. A move that names its colour keeps it, as in {@code red c3}. It never fails: a word
   * that is no move stays whole, so that {@link #play} can refuse it at its place in the list.
   */
  public static List<String> split(String list) {
    String text = ListFrame.inside(list);
    List<String> tokens = new ArrayList<>();
    boolean numbered = false;
    int start = 0;
    for (int end = 0; end <= text.length(); end++) {
      if (end < text.length() && !isSeparator(text.charAt(end))) {
        continue;
      }
      if (start < end) {
        String word = text.substring(start, end);
        // Only a list that starts with a number has them: elsewhere "a1 0" is a mistyped a10.
        numbered |= tokens.isEmpty() && Character.isDigit(word.charAt(0));
        addMoves(word, numbered, tokens);
      }
      start = end + 1;
    }
    return ColourTags.joined(tokens);
  }

  /** Plays a token of a list, and names the move's number in any error. */
  public static Game play(Game game, String token) {
    requireNotConceded(game, token);
    int number = game.plyCount() + 1;
    Colour tagged = ColourTags.colour(token);
    if (tagged == null) {
      return game.play(Tokens.move(token, number));
    }
    Move move = Tokens.move(ColourTags.move(token), number);
    if (tagged != game.toMove() && !move.concedes()) {
      throw new InvalidInputException(
          "Move %s, %s, is marked as %s's, but %s is to move. Add a pass, or write swap-sides for a swap that leaves the board alone."
              .formatted(number, move, tagged, game.toMove()));
    }
    return game.play(move, tagged);
  }

  /** Only SGF says whose move follows a resignation. */
  static void requireNotConceded(Game game, String token) {
    if (game.resigned() != null) {
      throw new InvalidInputException(
          "Move %s, %s, comes after a resignation or a forfeit."
              .formatted(game.plyCount() + 1, quote(token)));
    }
  }

  private static boolean isSeparator(char character) {
    return Blanks.isBlank(character) || SEPARATORS.indexOf(character) >= 0;
  }

  private static void addMoves(String word, boolean numbered, List<String> tokens) {
    if (isShortCell(word)) {
      tokens.add(word);
      return;
    }
    int at = 0;
    if (numbered) {
      Matcher number = MOVE_NUMBER.matcher(word);
      at = number.lookingAt() ? number.end() : 0;
    }
    int before = tokens.size();
    Matcher move = MOVE.matcher(word);
    while (at < word.length() && move.region(at, word.length()).lookingAt()) {
      tokens.add(move.group(1));
      at = move.end();
    }
    if (at < word.length()) {
      tokens.subList(before, tokens.size()).clear();
      tokens.add(word);
    }
  }

  /** Spares nearly every word of a request the regular expressions. */
  private static boolean isShortCell(String word) {
    return word.length() <= 3
        && Character.isLetter(word.charAt(0))
        && Character.isDigit(word.charAt(word.length() - 1));
  }
}
