package dev.hexbridge.core.notation;

/** The characters that people cannot see, and that editors and web pages slip into text. */
final class Blanks {
  private Blanks() {}

  /** Covers white space, no-break spaces, and format marks such as the byte order mark. */
  static boolean isBlank(int character) {
    if (character < 0x80) {
      return Character.isWhitespace(character);
    }
    return Character.isSpaceChar(character) || Character.getType(character) == Character.FORMAT;
  }

  static String stripped(String text) {
    int start = 0;
    int end = text.length();
    while (start < end && isBlank(text.charAt(start))) {
      start++;
    }
    while (start < end && isBlank(text.charAt(end - 1))) {
      end--;
    }
    return text.substring(start, end);
  }

  static String removed(String text) {
    StringBuilder visible = new StringBuilder(text.length());
    for (int at = 0; at < text.length(); at++) {
      if (!isBlank(text.charAt(at))) {
        visible.append(text.charAt(at));
      }
    }
    return visible.toString();
  }
}
