package dev.hexbridge.core.notation;

import dev.hexbridge.core.board.Colour;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The colours in a list such as {@code b c3, w d2} or {@code c3 d2 black resigns}. */
final class ColourTags {
  private static final Pattern TAG = Pattern.compile("(?i)(?:[bwr]|black|white|red|blue):?");

  private ColourTags() {}

  /** Joins each colour to the move after it. A colour at the end of such a list is its winner. */
  static List<String> joined(List<String> words) {
    // A lone letter is more likely a cell that lost its row, unless every move has one.
    boolean tagged =
        words.size() > 1 && isTag(words.getFirst()) && (words.size() == 2 || isTag(words.get(2)));
    // Beside r, b is blue; beside w, it is black.
    boolean redAndBlue = tagged && words.getFirst().matches("(?i)r:?");
    List<String> tokens = new ArrayList<>(words.size());
    for (int index = 0; index < words.size(); index++) {
      String word = words.get(index);
      boolean last = index == words.size() - 1;
      if (!(tagged ? isTag(word) : !last && word.length() > 2 && isTag(word))) {
        tokens.add(word);
      } else if (!last) {
        tokens.add(named(word, redAndBlue) + " " + words.get(++index));
      }
    }
    return tokens;
  }

  /** Returns the colour of a token that {@link #joined} made, or null if it has none. */
  static @Nullable Colour colour(String token) {
    if (token.startsWith("red ")) {
      return Colour.RED;
    }
    return token.startsWith("blue ") ? Colour.BLUE : null;
  }

  static String move(String token) {
    return token.substring(token.indexOf(' ') + 1);
  }

  private static boolean isTag(String word) {
    return !Character.isDigit(word.charAt(word.length() - 1)) && TAG.matcher(word).matches();
  }

  private static Colour named(String tag, boolean redAndBlue) {
    return switch (tag.toLowerCase(Locale.ROOT).replace(":", "")) {
      case "b" -> redAndBlue ? Colour.BLUE : Colour.RED;
      case "r", "red", "black" -> Colour.RED;
      default -> Colour.BLUE;
    };
  }
}
