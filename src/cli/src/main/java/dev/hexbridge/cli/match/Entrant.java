package dev.hexbridge.cli.match;

import static dev.hexbridge.core.board.InvalidInputException.quote;
import static java.util.Objects.requireNonNull;

import dev.hexbridge.cli.LimitOptions;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.engine.Engine;
import dev.hexbridge.core.engine.Level;
import dev.hexbridge.core.search.Limits;
import java.time.Duration;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A player as the command line names it.
 *
 * @param name what the results call it
 * @param players makes one player for each game that runs at the same time
 */
record Entrant(String name, Supplier<Player> players) {
  private static final String GTP = "gtp:";
  private static final Pattern LIMIT = Pattern.compile("(\\d{1,12}(?:\\.\\d{1,3})?)(ms|s|n)");

  /** A level with its limits; a limit is null where none was given. */
  record Strength(Level level, @Nullable Long timeMs, @Nullable Long maxNodes) {
    /** Reads {@code hard}, {@code expert:100ms}, {@code master:64n} or {@code master:2s:800n}. */
    static Strength parse(String text) {
      String[] parts = text.strip().toLowerCase(Locale.ROOT).split(":", -1);
      Level level = Level.parse(parts[0]);
      Long timeMs = null;
      Long maxNodes = null;
      for (int part = 1; part < parts.length; part++) {
        Matcher limit = LIMIT.matcher(parts[part]);
        if (!limit.matches()) {
          throw new InvalidInputException(
              quote(parts[part]) + " is not a limit. Write 100ms, 2s, or 500n for nodes.");
        }
        double scale = limit.group(2).equals("s") ? 1000 : 1;
        long amount = Math.round(Double.parseDouble(limit.group(1)) * scale);
        LimitOptions.positive(amount, "A player's limit");
        if (limit.group(2).equals("n")) {
          maxNodes = amount;
        } else {
          timeMs = amount;
        }
      }
      return new Strength(level, timeMs, maxNodes);
    }
  }

  static Entrant parse(String text, Function<Level, Engine> engines, Duration patience) {
    if (text.regionMatches(true, 0, GTP, 0, GTP.length())) {
      GtpScript script = GtpScript.parse(text.substring(GTP.length()));
      return new Entrant(script.name(), () -> new GtpPlayer(script, patience));
    }
    int scheme = text.indexOf("://");
    if (scheme >= 0) {
      int at = text.lastIndexOf('@', scheme);
      Strength strength = Strength.parse(at < 0 ? Level.DEFAULT.name() : text.substring(0, at));
      ServicePlayer player = new ServicePlayer(text.substring(at + 1), strength, patience);
      return new Entrant(text, () -> player);
    }
    Strength strength = Strength.parse(text);
    Level level = strength.level();
    Limits limits =
        LimitOptions.limits(strength.timeMs(), strength.maxNodes(), level.defaultTime());
    Engine engine = engines.apply(level);
    return new Entrant(
        text,
        () ->
            (game, seed) -> requireNonNull(engine.move(game, level, limits.withSeed(seed)).move()));
  }

  Entrant renamed(String newName) {
    return new Entrant(newName, players);
  }
}
