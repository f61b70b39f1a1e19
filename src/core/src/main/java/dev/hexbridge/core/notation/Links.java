package dev.hexbridge.core.notation;

import dev.hexbridge.core.board.InvalidInputException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds links to games in what a player pasted: a chat message, a forum post, a shortcut file. */
final class Links {
  /** An ellipsis stays in, so that a link that was shortened for display is refused. */
  private static final Pattern URL = Pattern.compile("[\\p{Graph}\u2026&&[^<>\"'`\\[\\](){}|]]++");

  private static final Pattern IN_ANGLE_BRACKETS = Pattern.compile("<[^\\s<>#]*+#[^<>]*+>");
  private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}");
  private static final String PUNCTUATION = ".,;!?*_";
  private static final Pattern ADDRESS = Pattern.compile("(?i)://|www\\.|\\.(?:org|com|net)/");
  private static final Pattern GAME_SITE = Pattern.compile("(?i)hexworld|trmph");
  private static final Pattern SIZE_AND_MOVE = Pattern.compile("(?i)#\\d\\w*+,,?[a-z:]");

  /** A first number of 1 starts a numbered list instead. */
  private static final Pattern BARE =
      Pattern.compile("(?i)(?!1,)" + LinkReader.HEADER + ",(?:,|" + LinkReader.MOVE + ")*+");

  /** Three moves with nothing between them are no prose, but a link that was wrapped. */
  private static final Pattern REST_OF_LINK =
      Pattern.compile("(?i)[\\s\\p{Z}]++\\d*+(?:,?(?:" + LinkReader.MOVE + ")){3}");

  private static final Pattern FIRST_MOVE = Pattern.compile("(?i)[\\s\\p{Z}]++[a-z]{1,2}\\d");

  private Links() {}

  /**
   * Returns the text's links to different games. Each has a {@code #}, and ends where a URL ends,
   * except that spaces inside angle brackets do not count (RFC 3986, appendix C).
   */
  static List<String> find(String pasted) {
    String text =
        IN_ANGLE_BRACKETS
            .matcher(INVISIBLE.matcher(pasted).replaceAll(""))
            .replaceAll(link -> Matcher.quoteReplacement(Blanks.removed(link.group())));
    String whole = Blanks.stripped(text);
    if (BARE.matcher(whole).matches()) {
      return List.of("#" + whole);
    }
    Map<String, String> links = new LinkedHashMap<>();
    for (Matcher url = URL.matcher(text); url.find(); ) {
      String found = withoutPunctuation(url.group());
      if (holdsGame(found) || (url.group().equals(whole) && found.contains("#"))) {
        refuseRest(text, url);
        links.putIfAbsent(fragment(found), found);
        GameCollection.requireWithinLimit(links.size());
      }
    }
    if (links.isEmpty() && ADDRESS.matcher(text).find()) {
      throw new InvalidInputException(
          "This link does not hold its game, and links are never fetched. Give a HexWorld or trmph"
              + " link with its part after the #, or download the game's SGF.");
    }
    return List.copyOf(links.values());
  }

  /** Tells a game from "game #3", or from a link to a forum's post. */
  private static boolean holdsGame(String url) {
    return url.contains("#")
        && (GAME_SITE.matcher(url).find() || SIZE_AND_MOVE.matcher(url).find());
  }

  private static void refuseRest(String text, Matcher url) {
    String fragment = fragment(url.group());
    boolean endsAtItsSize = fragment.indexOf(',') == fragment.length() - 1;
    Pattern rest = endsAtItsSize ? FIRST_MOVE : REST_OF_LINK;
    if (rest.matcher(text).region(url.end(), text.length()).lookingAt()) {
      throw new InvalidInputException(
          "The link seems to go on after a space or a line break. Join it up, or put it in < >.");
    }
  }

  private static String fragment(String url) {
    return url.substring(url.indexOf('#'));
  }

  private static String withoutPunctuation(String url) {
    int end = url.length();
    while (end > 0 && PUNCTUATION.indexOf(url.charAt(end - 1)) >= 0) {
      end--;
    }
    return url.substring(0, end);
  }
}
