package dev.hexbridge.core.notation;

import static dev.hexbridge.core.board.InvalidInputException.quote;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads one game's SGF into a tree. */
final class SgfParser {
  private static final String BLANKS = "[\\s\\p{Z}\\p{Cf}]*+";
  static final Pattern START = Pattern.compile("\\(" + BLANKS + ";");
  private static final Pattern FRAGMENT = Pattern.compile("(?i);\\s*+[a-z]{1,2}\\[\\w++]");
  private static final Pattern AFTER_VALUE =
      Pattern.compile(BLANKS + "(?:[;()]|[A-Za-z]{0,2}" + BLANKS + "\\[|\\z)");
  private static final int LONGEST_NAME = 2;
  private static final int MOST_NODES = 1_000_000;

  /** Enough for 16 marks on every cell of the largest board. */
  private static final int MOST_VALUES_IN_NODE = 16_384;

  private final PackedTree.Builder tree = new PackedTree.Builder();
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

  /** Returns the root. An empty node is left out, unless it starts a variation. */
  static SgfNode tree(String text, boolean escapes) {
    return new SgfParser(text, escapes).readGame();
  }

  /** Returns the offset after the parenthesis that closes a game, or else the text's length. */
  static int gameEnd(String text, int start, boolean escapes) {
    int depth = 0;
    for (int at = start; at < text.length(); at++) {
      switch (text.charAt(at)) {
        case '[' -> at = valueEnd(text, at + 1, escapes);
        case '(' -> depth++;
        case ')' -> depth--;
        default -> {}
      }
      if (depth == 0) {
        return at + 1;
      }
    }
    return text.length();
  }

  private SgfNode readGame() {
    Matcher start = START.matcher(text);
    if (!start.find()) {
      throw new SgfFault(0, "This is SGF without its start. A record begins with \"(;\".");
    }
    at = start.start();
    Deque<Integer> forks = new ArrayDeque<>();
    int tip = PackedTree.NO_NODE;
    char previous = '(';
    do {
      if (!skipBlanks()) {
        throw cutOff(at, "its closing parenthesis is missing");
      }
      char mark = text.charAt(at++);
      switch (mark) {
        case '(' -> {
          if (skipBlanks() && text.charAt(at) != ';') {
            throw new SgfFault(at, "A variation begins with \"(;\".");
          }
          forks.push(tip);
        }
        case ')' -> tip = forks.pop();
        case ';' -> tip = addNode(tip, previous);
        default -> throw unexpected(at - 1);
      }
      previous = mark;
    } while (!forks.isEmpty());
    refuseMore();
    return tree.root();
  }

  /** Reads the node that follows another, and returns the number of the line's new last node. */
  private int addNode(int parent, char previousMark) {
    if (previousMark == ')') {
      throw new SgfFault(at - 1, "This node follows a variation, and needs parentheses too.");
    }
    List<SgfValue> values = readValues();
    int tip = parent;
    if (!values.isEmpty() || previousMark == '(') {
      for (SgfNode node : oneMoveEach(values, parent == PackedTree.NO_NODE)) {
        tip = tree.add(tip, node.values());
      }
    }
    if (tree.nodeCount() > MOST_NODES) {
      throw new SgfFault(at, "The record is past the limit of " + MOST_NODES + " nodes.");
    }
    return tip;
  }

  /** SGF wants a move apart from the root, set-up stones and other moves; not every writer does. */
  private static List<SgfNode> oneMoveEach(List<SgfValue> values, boolean root) {
    int moves = 0;
    boolean setsUp = root;
    for (SgfValue value : values) {
      moves += value.isMove() ? 1 : 0;
      setsUp |= value.editsStones();
    }
    if (moves == 0 || (moves == 1 && !setsUp)) {
      return List.of(new SgfNode(values, List.of()));
    }
    Predicate<SgfValue> afterMove = value -> value.is("C") || value.is("PL");
    List<SgfNode> nodes = new ArrayList<>();
    nodes.add(new SgfNode(values).without(afterMove.or(SgfValue::isMove)));
    values.stream().filter(SgfValue::isMove).forEach(move -> nodes.add(new SgfNode(List.of(move))));
    nodes.add(new SgfNode(values).without(afterMove.negate()));
    nodes.subList(root ? 1 : 0, nodes.size()).removeIf(node -> node.values().isEmpty());
    return List.copyOf(nodes);
  }

  /** Prose may follow a record, as in a mail; anything that looks like SGF would be lost. */
  private void refuseMore() {
    if (text.indexOf('[', at) >= 0) {
      throw new SgfFault(at - 1, "This parenthesis ends the game, but more SGF follows it.");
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
        if (values.size() == MOST_VALUES_IN_NODE) {
          throw new SgfFault(
              at, "This node is past the limit of " + MOST_VALUES_IN_NODE + " values.");
        }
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
    int end = valueEnd(text, at, escapes);
    if (end == text.length()) {
      throw cutOff(at - 1, "this bracket is never closed");
    }
    StringBuilder value = new StringBuilder();
    while (at < end) {
      char next = readCharacter();
      if (next != '\\' || !escapes) {
        value.append(next);
      } else {
        char escaped = readCharacter();
        if (escaped != '\n') {
          value.append(escaped);
        }
      }
    }
    at++;
    return value.toString();
  }

  /** Returns the offset of the bracket that closes a value, or else the text's length. */
  private static int valueEnd(String text, int start, boolean escapes) {
    for (int at = start; at < text.length(); at++) {
      char next = text.charAt(at);
      if (next == '\\' && escapes) {
        at++;
      } else if (next == ']' && (escapes || endsUnescapedValue(text, at + 1))) {
        return at;
      }
    }
    return text.length();
  }

  private static boolean endsUnescapedValue(String text, int after) {
    return text.startsWith(";", after)
        || AFTER_VALUE.matcher(text).region(after, text.length()).lookingAt();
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

  private static SgfFault cutOff(int offset, String sign) {
    return new SgfFault(offset, "The record is cut off: " + sign + ".");
  }

  private SgfFault unexpected(int offset) {
    return new SgfFault(
        offset, "Expected a property such as B[d4], not " + quote(text.substring(offset)) + ".");
  }
}
