package dev.hexbridge.core.notation;

import dev.hexbridge.core.board.Colour;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What people write around a list of moves: lines of title before it, and a result after it. */
final class ListFrame {
  private static final Pattern LINE = Pattern.compile("([^\\r\\n]*+)[\\r\\n]++");
  private static final Pattern CELL = Pattern.compile("(?i)(?<![a-z0-9])[a-z]{1,2}\\d");
  private static final Pattern ACTION_FIRST =
      Pattern.compile(
          "(?i)\\P{L}*+(?:(?:b|w|black|white|red|blue)\\W++)?(?:swap|pass|resign|forfeit)(?:e?d|s)?\\b");

  /** More letters than a slip of the finger makes of a cell or of "pass". */
  private static final Pattern WORDS =
      Pattern.compile("\\p{L}{5}|\\p{L}{3}[\\s\\p{Z}:,;]++\\S|\\P{ASCII}\\p{L}");

  /** A blank line, a title's underline, or the start of a code block in a chat. */
  private static final Pattern DECORATION = Pattern.compile("[\\s\\p{Z}=-]*+|```\\w*+");

  private static final Pattern RESULT =
      Pattern.compile(
          "(?i)(?<=[\\s\\p{Z},;])[(\\[]?(?:result:?\\s++)?"
              + "(?:(?<red>1-0|b\\+[a-z]*+|(?:red|black) w(?:ins|on))"
              + "|0-1|w\\+[a-z]*+|(?:blue|white) w(?:ins|on))[)\\]]?[.!]?\\z");
  private static final int LONGEST_RESULT = 32;

  private ListFrame() {}

  /** Returns the list alone. */
  static String inside(String text) {
    String list = Blanks.stripped(text);
    int start = 0;
    Matcher line = LINE.matcher(list);
    while (line.region(start, list.length()).lookingAt() && isTitle(line.group(1))) {
      start = line.end();
    }
    String untitled = list.substring(start);
    Matcher result = result(untitled);
    return result.find() ? untitled.substring(0, result.start()) : untitled;
  }

  /** Returns the winner that a result after the list names, or null. */
  static @Nullable Colour winner(String text) {
    Matcher result = result(Blanks.stripped(text));
    if (!result.find()) {
      return null;
    }
    return result.group("red") != null ? Colour.RED : Colour.BLUE;
  }

  private static Matcher result(String list) {
    return RESULT.matcher(list).region(Math.max(0, list.length() - LONGEST_RESULT), list.length());
  }

  private static boolean isTitle(String line) {
    boolean hasMoves = CELL.matcher(line).find() || ACTION_FIRST.matcher(line).lookingAt();
    return !hasMoves && (WORDS.matcher(line).find() || DECORATION.matcher(line).matches());
  }
}
