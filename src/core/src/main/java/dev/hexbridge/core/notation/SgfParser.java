package dev.hexbridge.core.notation;

import static dev.hexbridge.core.board.InvalidInputException.quote;

import dev.hexbridge.core.board.InvalidInputException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads SGF's syntax into a tree. */
final class SgfParser {
  private static final String BLANKS = "[\\s\\p{Z}\\p{Cf}]*+";
  private static final Pattern START = Pattern.compile("\\(" + BLANKS + ";");
  private static final Pattern FRAGMENT = Pattern.compile("(?i);\\s*+[a-z]{1,2}\\[\\w++]");
  private static final Pattern AFTER_VALUE =
      Pattern.compile(BLANKS + "(?:[;()]|[A-Za-z]{0,2}" + BLANKS + "\\[|\\z)");
  private static final int LONGEST_NAME = 2;
  private static final int MOST_NODES = 1_000_000;

  /** What stands between two parentheses: a run of nodes, and the variations that follow it. */
  private record Sequence(List<SgfNode> nodes, List<SgfNode> variations) {
    Sequence() {
      this(new ArrayList<>(), new ArrayList<>());
    }

    SgfNode tree() {
      int last = nodes.size() - 1;
      nodes.set(last, nodes.get(last).withChildren(variations));
      return SgfNode.chain(nodes);
    }
  }

  private final String text;
  private final boolean escapes;
  private int at;
  private int nodeCount;

  private SgfParser(String text, boolean escapes) {
    this.text = text;
    this.escapes = escapes;
  }

  static boolean recognises(String text) {
    return START.matcher(text).find() || FRAGMENT.matcher(text).find();
  }

  /** Returns the root. An empty node is left out, unless it starts a variation. */
  static SgfNode tree(String text, boolean escapes) {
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

  private SgfNode readGame() {
    Matcher start = START.matcher(text);
    if (!start.find()) {
      throw faultAt(text, 0, "This is SGF without its start. A record begins with \"(;\".");
    }
    at = start.start();
    Sequence file = new Sequence();
    Deque<Sequence> open = new ArrayDeque<>(List.of(file));
    while (file.variations().isEmpty()) {
      if (!skipBlanks()) {
        throw cutOff(at, "its closing parenthesis is missing");
      }
      switch (text.charAt(at++)) {
        case '(' -> {
          if (skipBlanks() && text.charAt(at) != ';') {
            throw faultAt(text, at, "A variation begins with \"(;\".");
          }
          open.push(new Sequence());
        }
        case ')' -> {
          SgfNode closed = open.pop().tree();
          open.element().variations().add(closed);
        }
        case ';' -> addNode(open.element());
        default -> throw unexpected(at - 1);
      }
    }
    refuseMore(start);
    return file.variations().get(0);
  }

  private void addNode(Sequence sequence) {
    if (!sequence.variations().isEmpty()) {
      throw faultAt(text, at - 1, "This node follows a variation, and needs parentheses too.");
    }
    List<SgfValue> values = readValues();
    if (!values.isEmpty() || sequence.nodes().isEmpty()) {
      List<SgfNode> nodes = oneMoveEach(values, nodeCount == 0);
      sequence.nodes().addAll(nodes);
      nodeCount += nodes.size();
    }
    if (nodeCount > MOST_NODES) {
      throw faultAt(text, at, "The record is past the limit of " + MOST_NODES + " nodes.");
    }
  }

  /** SGF wants a move apart from the root, set-up stones and other moves; not every writer does. */
  private static List<SgfNode> oneMoveEach(List<SgfValue> values, boolean root) {
    List<SgfValue> moves = values.stream().filter(SgfValue::isMove).toList();
    boolean alone = moves.size() == 1 && !root && values.stream().noneMatch(SgfValue::editsStones);
    if (moves.isEmpty() || alone) {
      return List.of(new SgfNode(values));
    }
    Predicate<SgfValue> afterMove = value -> value.is("C") || value.is("PL");
    List<SgfNode> nodes = new ArrayList<>();
    nodes.add(new SgfNode(values).without(afterMove.or(SgfValue::isMove)));
    moves.forEach(move -> nodes.add(new SgfNode(List.of(move))));
    nodes.add(new SgfNode(values).without(afterMove.negate()));
    nodes.subList(root ? 1 : 0, nodes.size()).removeIf(node -> node.values().isEmpty());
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

  private List<SgfValue> readValues() {
    List<SgfValue> values = new ArrayList<>();
    while (skipBlanks() && isLetter(text.charAt(at))) {
      int start = at;
      String property = readName();
      if (skipBlanks() && text.charAt(at) != '[') {
        throw unexpected(start);
      }
      while (skipBlanks() && text.charAt(at) == '[') {
        int offset = ++at;
        values.add(new SgfValue(property, readValue(), offset));
      }
    }
    return values;
  }

  /** Old files spell names out, as in {@code AddBlack}, and only their capitals count. */
  private String readName() {
    int start = at;
    while (at < text.length() && isLetter(text.charAt(at))) {
      at++;
    }
    String name = text.substring(start, at);
    String capitals = name.length() > LONGEST_NAME ? name.replaceAll("[a-z]", "") : "";
    return capitals.isEmpty() ? name.toUpperCase(Locale.ROOT) : capitals;
  }

  private String readValue() {
    int bracket = at - 1;
    StringBuilder value = new StringBuilder();
    while (at < text.length()) {
      char next = readCharacter();
      if (next == ']' && (escapes || endsUnescapedValue())) {
        return value.toString();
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
