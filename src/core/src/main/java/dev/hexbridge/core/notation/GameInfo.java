package dev.hexbridge.core.notation;

import static dev.hexbridge.core.notation.SgfValue.letter;

import dev.hexbridge.core.board.Colour;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * SGF's properties of a whole game. They may stand in any node of the main line, and are written in
 * the root. They name each player by the colour that the player began with.
 */
final class GameInfo {
  private static final Pattern WINNER = Pattern.compile("(?i)([BW])(?:\\+|$)");

  /** One of the rules in {@code RU}, which are separated by commas. */
  private static final Pattern PIE_RULE =
      Pattern.compile("(?i)(?<=^|,)\\s*+(no[ -]?)?(?:swap|pie)(?: rule)?\\s*+(?=,|$)");

  private GameInfo() {}

  static @Nullable String name(SgfNode root, Colour start) {
    return line(root, "P" + letter(start));
  }

  /** Little Golem gives a game's number in GC. */
  static @Nullable String title(SgfNode root) {
    String name = line(root, "GN");
    return name != null ? name : text(root, "GC").lines().findFirst().orElse(null);
  }

  static @Nullable String line(SgfNode root, String property) {
    String text = text(root, property);
    return text.isEmpty() ? null : text.replace('\n', ' ');
  }

  static SgfNode withName(SgfNode root, Colour start, String name) {
    return root.with("P" + letter(start), name);
  }

  static @Nullable Colour winner(SgfNode root) {
    Matcher winner = WINNER.matcher(text(root, "RE"));
    if (!winner.lookingAt()) {
      return null;
    }
    return winner.group(1).equalsIgnoreCase("B") ? Colour.RED : Colour.BLUE;
  }

  /** Keeps a result that has this winner, since it may also say how the game was won. */
  static SgfNode withWinner(SgfNode root, Colour start) {
    String win = letter(start) + "+";
    return text(root, "RE").startsWith(win) ? root : root.with("RE", win);
  }

  static @Nullable Boolean swapRule(SgfNode root) {
    Matcher rule = PIE_RULE.matcher(text(root, "RU"));
    return rule.find() ? rule.group(1) == null : null;
  }

  static SgfNode withSwapRule(SgfNode root, boolean inForce) {
    Boolean stated = swapRule(root);
    if (stated != null && stated == inForce) {
      return root;
    }
    String rules = text(root, "RU");
    String rule = inForce ? "swap" : "no swap";
    if (stated != null) {
      return root.with("RU", PIE_RULE.matcher(rules).replaceAll(rule));
    }
    return root.with("RU", rules.isEmpty() ? rule : rules + ", " + rule);
  }

  private static String text(SgfNode root, String property) {
    for (SgfNode node = root; node != null; node = node.next()) {
      String text = node.text(property);
      if (!text.isEmpty()) {
        return text;
      }
    }
    return "";
  }
}
