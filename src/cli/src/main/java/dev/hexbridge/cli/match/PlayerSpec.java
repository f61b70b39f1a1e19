package dev.hexbridge.cli.match;

import static dev.hexbridge.core.board.InvalidInputException.quote;
import static java.util.Objects.requireNonNull;

import dev.hexbridge.cli.EngineOptions;
import dev.hexbridge.cli.LimitOptions;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.engine.Difficulty;
import dev.hexbridge.core.engine.Engine;
import dev.hexbridge.core.engine.Level;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.RequestedLimits;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A player as the command line names it.
 *
 * @param name what the results call it
 * @param definition all that the command line said of it
 * @param players makes one player for each game that runs at the same time
 */
record PlayerSpec(String name, String definition, Supplier<Player> players) {
  private static final String GTP = "gtp:";
  private static final Pattern LIMIT = Pattern.compile("(\\d{1,12}(?:\\.\\d{1,3})?)(ms|s|n)");

  /** A level with its limits; a limit is null where none was given. */
  record Strength(Difficulty level, @Nullable Long timeMs, @Nullable Long maxNodes) {
    /** Reads {@code hard}, {@code expert:100ms}, {@code master:64n} or {@code master:2s:800n}. */
    static Strength parse(String text) {
      String[] parts = text.strip().toLowerCase(Locale.ROOT).split(":", -1);
      Difficulty level = Difficulty.parse(parts[0]);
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

  /** Reads a match's players, and gives namesakes names of their own. */
  static List<PlayerSpec> parseAll(
      List<String> texts, Function<Difficulty, Engine> engines, Duration timeout) {
    List<PlayerSpec> players = new ArrayList<>();
    Set<String> names = new HashSet<>();
    for (String text : texts) {
      PlayerSpec player = parse(text, engines, timeout);
      String name = player.name;
      for (int namesake = 2; !names.add(name); namesake++) {
        name = "%s (%s)".formatted(player.name, namesake == 2 ? "second" : namesake);
      }
      players.add(new PlayerSpec(name, text, player.players));
    }
    return players;
  }

  private static PlayerSpec parse(
      String text, Function<Difficulty, Engine> engines, Duration timeout) {
    if (text.regionMatches(true, 0, GTP, 0, GTP.length())) {
      GtpProgram program = GtpProgram.parse(text.substring(GTP.length()));
      return new PlayerSpec(program.name(), text, () -> new GtpPlayer(program, timeout));
    }
    // After the level and its limits, an @ says where it plays: on a service, or with a network.
    boolean addressAlone = text.matches("[^@]*://.*");
    String[] parts = (addressAlone ? Level.DEFAULT + "@" + text : text).split("@", 2);
    Strength strength = Strength.parse(parts[0]);
    if (parts.length > 1 && parts[1].contains("://")) {
      ServicePlayer player = new ServicePlayer(parts[1], strength, timeout);
      return new PlayerSpec(text, text, () -> player);
    }
    Difficulty level = strength.level();
    Limits limits =
        new RequestedLimits(strength.timeMs(), strength.maxNodes(), null)
            .orDefault(level.defaultTime());
    Engine engine = parts.length > 1 ? withNetwork(level, parts[1]) : engines.apply(level);
    return new PlayerSpec(
        text,
        text,
        () ->
            (game, seed) -> requireNonNull(engine.move(game, level, limits.withSeed(seed)).move()));
  }

  private static Engine withNetwork(Difficulty level, String file) {
    if (!level.needsMasterNetwork()) {
      throw new InvalidInputException(
          "Only master plays with a network of your choice, and " + level + " does not.");
    }
    return EngineOptions.engineWith(Path.of(file));
  }
}
