package dev.hexbridge.core.notation;

import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.board.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One game's part of a file, with any prose after it, and the place in the file where it starts.
 */
record SgfText(String text, int line, int column) {
  /**
   * Only a root has FF or GM, so such a line starts a game even where the game before it was cut
   * off. Inside a comment the closing bracket would be escaped.
   */
  private static final Pattern LINE_WITH_ROOT =
      Pattern.compile(
          "(?im)^[ \\t\\ufeff]*+\\(\\s*+;\\s*+(?:[a-z]{1,2}\\[[^\\]\\r\\n]*+]\\s*+){0,8}?(?:FF|GM)\\[\\d++]");

  /** Cuts a file into its games, and checks none of them. */
  static List<SgfText> split(String file) {
    List<SgfText> games = new ArrayList<>();
    SgfText previous = new SgfText("", 1, 1);
    Matcher first = SgfParser.START.matcher(file);
    int afterFirstStart = first.find() ? first.end() : 0;
    Matcher root = LINE_WITH_ROOT.matcher(file);
    for (int from = 0; from < file.length(); ) {
      int to = root.find() ? root.start() : file.length();
      if (to >= afterFirstStart) {
        for (String game : betweenClosingParentheses(file.substring(from, to))) {
          previous = previous.followedBy(game);
          games.add(previous);
        }
        GameCollection.requireWithinLimit(games.size());
        from = to;
      }
    }
    return games;
  }

  GameRecord read(@Nullable Size size) {
    try {
      return SgfReader.read(text, size);
    } catch (SgfFault fault) {
      SgfText place = new SgfText(text.substring(0, fault.offset()), line, column).followedBy("");
      throw new InvalidInputException(
          "Line %s, column %s: %s".formatted(place.line, place.column, fault.getMessage()));
    }
  }

  private static List<String> betweenClosingParentheses(String text) {
    Matcher start = SgfParser.START.matcher(text);
    if (start.results().limit(2).count() < 2) {
      return List.of(text);
    }
    boolean escapes = !LittleGolem.recognises(text);
    List<String> games = new ArrayList<>();
    int from = 0;
    start.find(0);
    while (start.find(SgfParser.gameEnd(text, start.start(), escapes))) {
      games.add(text.substring(from, start.start()));
      GameCollection.requireWithinLimit(games.size());
      from = start.start();
    }
    games.add(text.substring(from));
    return List.copyOf(games);
  }

  private SgfText followedBy(String next) {
    int lineStart = Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1;
    int columns = text.codePointCount(lineStart, text.length());
    // The marker makes a line of a place just after a line break.
    int breaks = (int) (text + '^').lines().count() - 1;
    return new SgfText(next, line + breaks, columns + (breaks == 0 ? column : 1));
  }
}
