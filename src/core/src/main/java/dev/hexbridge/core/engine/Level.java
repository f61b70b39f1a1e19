package dev.hexbridge.core.engine;

import static dev.hexbridge.core.board.InvalidInputException.quote;
import static java.util.stream.Collectors.joining;

import dev.hexbridge.core.board.InvalidInputException;
import java.time.Duration;
import java.util.Arrays;
import java.util.Locale;

/** The named levels, weakest first. */
public enum Level implements Difficulty {
  /** Looks one move ahead, and picks at random among the three best cells. */
  NORMAL,
  /** Searches two plies in full. */
  HARD,
  /** Searches ever deeper until its time is up. */
  EXPERT,
  /** Searches a tree that a network guides, and proves what it can. It needs an evaluator. */
  MASTER;

  /** The level played when none is named. */
  public static final Level DEFAULT = EXPERT;

  private final String label = name().toLowerCase(Locale.ROOT);

  /** Reads a level's name, in any letter case. {@link Difficulty#parse} reads numbers too. */
  public static Level parse(String name) {
    for (Level level : values()) {
      if (level.label.equalsIgnoreCase(name.strip())) {
        return level;
      }
    }
    String names = Arrays.stream(values()).map(Level::toString).collect(joining(", "));
    throw new InvalidInputException(quote(name) + " is not a level. Write one of: " + names + ".");
  }

  @Override
  public Duration defaultTime() {
    return Duration.ofMillis(this == EXPERT ? 1200 : 1000);
  }

  /** Returns the level's name in lower case. */
  @Override
  public String toString() {
    return label;
  }
}
