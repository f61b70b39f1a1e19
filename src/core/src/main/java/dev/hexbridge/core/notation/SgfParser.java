package dev.hexbridge.core.notation;

import static dev.hexbridge.core.board.InvalidInputException.quote;

import dev.hexbridge.core.board.InvalidInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * SGF's syntax. The main line is every node before the first closing parenthesis, so the branches
 * need a count of their depth and no tree.
 */
final class SgfParser {
  private static final String BLANKS = "[\\s\\p{Z}\\p{Cf}]*+";
  private static final Pattern START = Pattern.compile("\\(" + BLANKS + ";");
  private static final Pattern FRAGMENT = Pattern.compile("(?i);\\s*+[a-z]{1,2}\\[\\w++]");
  private static final Pattern AFTER_VALUE =
      Pattern.compile(BLANKS + "(?:[;()]|[A-Za-z]{0,2}" + BLANKS + "\\[|\\z)");
  private static final int LONGEST_NAME = 2;

  private final String text;
  private final boolean escapes;
  private int at;

  private SgfParser(String text, boolean escapes) {
    this.text = text;
    this.escapes = escapes;
  }

  static boolean recognises(String text) {
    return START.matcher(text).find() || FRAGMENT.matcher(text).find();
  }

  /** Returns the main line's nodes, from the root; empty nodes after the root are left out. */
  static List<SgfNode> mainLine(String text, boolean escapes) {
    return new SgfParser(text, escapes).readGame();
  }

  /** Returns an error that names the line and column of an offset. */
  static InvalidInputException faultAt(String text, int offset, String message) {
    // The marker makes a line of a place just after a line break.
    String before = text.substring(0, offset) + '^';
    int lineStart = Math.max(before.lastIndexOf('\n'), before.lastIndexOf('\r')) + 1;
    int column = before.codePointCount(lineStart, before.length());
    return new InvalidInputException(
        "Line %s, column %s: %s".formatted(before.lines().count(), column, message));
  }

  private List<SgfNode> readGame() {
    Matcher start = START.matcher(text);
    if (!start.find()) {
      throw faultAt(text, 0, "This is SGF without its start. A record begins with \"(;\".");
    }
    at = start.end();
    List<SgfNode> nodes = new ArrayList<>(List.of(readNode()));
    boolean onMainLine = true;
    for (int depth = 1; depth > 0; ) {
      if (!skipBlanks()) {
        throw cutOff(at, "its closing parenthesis is missing");
      }
      switch (text.charAt(at++)) {
        case '(' -> depth++;
        case ')' -> {
          depth--;
          onMainLine = false;
        }
        case ';' -> {
          SgfNode node = readNode();
          if (onMainLine && !node.values().isEmpty()) {
            nodes.add(node);
          }
        }
        default -> throw unexpected(at - 1);
      }
    }
    refuseMore(start);
    return nodes;
  }

  /** Prose may follow a record, as in a mail; anything that looks like SGF would be lost. */
  private void refuseMore(Matcher start) {
    if (start.find(at)) {
      throw faultAt(text, start.start(), "A second game starts here. Give one game at a time.");
    }
    if (text.indexOf('[', at) >= 0) {
      throw faultAt(text, at - 1, "This parenthesis ends the game, but more SGF follows it.");
    }
  }

  private SgfNode readNode() {
    List<SgfNode.Value> values = new ArrayList<>();
    while (skipBlanks() && isLetter(text.charAt(at))) {
      int start = at;
      String property = readName();
      if (skipBlanks() && text.charAt(at) != '[') {
        throw unexpected(start);
      }
      while (skipBlanks() && text.charAt(at) == '[') {
        int offset = ++at;
        values.add(new SgfNode.Value(property, readValue(), offset));
      }
    }
    return new SgfNode(values);
  }

  /** Old files spell names out, as in {@code AddBlack}, and only their capitals count. */
  private String readName() {
    int start = at;
    while (at < text.length() && isLetter(text.charAt(at))) {
      at++;
    }
    String name = text.substring(start, at);
    return name.length() > LONGEST_NAME
        ? name.replaceAll("[a-z]", "")
        : name.toUpperCase(Locale.ROOT);
  }

  private String readValue() {
    int bracket = at - 1;
    StringBuilder value = new StringBuilder();
    while (at < text.length()) {
      char next = readCharacter();
      if (next == ']' && (escapes || endsUnescapedValue())) {
        return Blanks.stripped(value.toString());
      }
      if (next != '\\' || !escapes) {
        value.append(next);
      } else if (at < text.length()) {
        char escaped = readCharacter();
        if (escaped != '\n') {
          value.append(escaped);
        }
      }
    }
    throw cutOff(bracket, "this bracket is never closed");
  }

  private boolean endsUnescapedValue() {
    return AFTER_VALUE.matcher(text).region(at, text.length()).lookingAt();
  }

  /** Reads every kind of line break as a line feed. */
  private char readCharacter() {
    char next = text.charAt(at++);
    if (next == '\r' && text.startsWith("\n", at)) {
      at++;
    }
    return next == '\r' ? '\n' : next;
  }

  /** Returns whether any text is left. */
  private boolean skipBlanks() {
    while (at < text.length() && Blanks.isBlank(text.charAt(at))) {
      at++;
    }
    return at < text.length();
  }

  private static boolean isLetter(char character) {
    return character < 0x80 && Character.isLetter(character);
  }

  private InvalidInputException cutOff(int offset, String sign) {
    return faultAt(text, offset, "The record is cut off: " + sign + ".");
  }

  private InvalidInputException unexpected(int offset) {
    return faultAt(
        text,
        offset,
        "Expected a property such as B[d4], not " + quote(text.substring(offset)) + ".");
  }
}
