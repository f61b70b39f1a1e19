package dev.hexbridge.cli;

import static java.util.stream.Collectors.joining;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.notation.GameRecord;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Somebody whom records name, in any letter case. */
record NamedPlayer(String name) {
  private static final int NAMES_SUGGESTED = 5;

  /** Returns the colour with which this player began a game, or null for somebody else's game. */
  @Nullable Colour start(GameRecord record) {
    for (Colour colour : Colour.values()) {
      String named = record.player(colour, record.gameAt(0));
      if (named != null && plain(named).equalsIgnoreCase(plain(name))) {
        return colour;
      }
    }
    return null;
  }

  /** Returns this player's games, and those that cannot be read, which might be. */
  List<GivenGame> gamesAmong(List<GivenGame> games) {
    List<GivenGame> kept = new ArrayList<>();
    Map<String, Integer> others = new TreeMap<>();
    boolean found = false;
    for (GivenGame game : games) {
      try {
        GameRecord record = game.reader().get();
        if (start(record) != null) {
          found = true;
          kept.add(game);
        }
        for (Colour colour : Colour.values()) {
          String other = record.player(colour);
          if (other != null) {
            others.merge(other, 1, Integer::sum);
          }
        }
      } catch (InvalidInputException namedWhenItIsReviewed) {
        kept.add(game);
      }
    }
    if (!found && kept.size() < games.size()) {
      throw new InvalidInputException(
          "No game has the player " + InvalidInputException.quote(name) + ". " + commonest(others));
    }
    return kept;
  }

  private static String commonest(Map<String, Integer> names) {
    return names.isEmpty()
        ? "These records name nobody."
        : names.entrySet().stream()
            .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
            .limit(NAMES_SUGGESTED)
            .map(entry -> InvalidInputException.quote(entry.getKey()))
            .collect(joining(", ", "The commonest names are ", "."));
  }

  private static String plain(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFKC).strip().replaceAll("\\s+", " ");
  }
}
