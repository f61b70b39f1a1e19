package dev.hexbridge.core.board;

/** Input that breaks the rules or cannot be read. The message is written for whoever sent it. */
public class InvalidInputException extends IllegalArgumentException {
  private static final int LONGEST_QUOTE = 40;

  /** Takes whole sentences that say what is wrong and, where it helps, how to mend it. */
  public InvalidInputException(String message) {
    super(message);
  }

  /** Quotes a user's text for a message: short, and on one line. */
  public static String quote(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    text.codePoints()
        .limit(LONGEST_QUOTE)
        .forEach(point -> quoted.appendCodePoint(Character.isISOControl(point) ? ' ' : point));
    boolean cut = text.codePointCount(0, text.length()) > LONGEST_QUOTE;
    return quoted.append(cut ? "...\"" : "\"").toString();
  }
}
