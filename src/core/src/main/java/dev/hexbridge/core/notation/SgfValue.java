package dev.hexbridge.core.notation;

import dev.hexbridge.core.board.Colour;
import java.util.Set;

/**
 * One bracketed value of an SGF node.
 *
 * @param property the name before it, in capitals
 * @param source holds the value without its escapes, from {@code start} to {@code end}
 * @param offset where it starts in the file that it was read from, or else 0
 */
record SgfValue(String property, String source, int start, int end, int offset) {
  private static final Set<String> STONE_EDITS = Set.of("AB", "AW", "AE");

  SgfValue(String property, String text) {
    this(property, text, 0);
  }

  SgfValue(String property, String text, int offset) {
    this(property, text, 0, text.length(), offset);
  }

  static String letter(Colour colour) {
    return colour == Colour.RED ? "B" : "W";
  }

  String text() {
    return source.substring(start, end);
  }

  boolean is(String name) {
    return property.equals(name);
  }

  boolean isMove() {
    return is("B") || is("W");
  }

  /** Returns the colour that makes this move. */
  Colour player() {
    return is("B") ? Colour.RED : Colour.BLUE;
  }

  boolean editsStones() {
    return STONE_EDITS.contains(property);
  }

  /** Returns the text without its outer blanks. */
  String stripped() {
    return Blanks.stripped(text());
  }

  /** Returns the text without any blanks. */
  String word() {
    return Blanks.removed(text());
  }

  boolean says(SgfValue other) {
    return is(other.property) && text().equals(other.text());
  }
}
