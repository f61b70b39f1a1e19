package dev.hexbridge.core.engine;

import static dev.hexbridge.core.board.InvalidInputException.quote;
import static java.util.stream.Collectors.joining;

import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.search.Evaluator;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How strongly the {@link Engine} plays: a named {@link Level}, or a {@link NumberedLevel} of the
 * dial. Its {@code toString} is what {@link #parse} reads.
 */
public sealed interface Difficulty permits Level, NumberedLevel {
  /** Lists the named levels and then the numbered ones, each weakest first. */
  static List<Difficulty> all() {
    return Stream.<Difficulty>concat(
            Arrays.stream(Level.values()),
            IntStream.rangeClosed(1, NumberedLevel.HIGHEST).mapToObj(NumberedLevel::new))
        .toList();
  }

  /** Reads a level's number, or its name in any letter case. */
  static Difficulty parse(String text) {
    String word = text.strip().replaceFirst("^0+(?=\\d)", "");
    return all().stream()
        .filter(difficulty -> difficulty.toString().equalsIgnoreCase(word))
        .findFirst()
        .orElseThrow(() ->
            new InvalidInputException(
                "%s is not a level. Write a whole number from 1 to %s, or one of: %s."
                    .formatted(
                        quote(text),
                        NumberedLevel.HIGHEST,
                        Arrays.stream(Level.values())
                            .map(Level::toString)
                            .collect(joining(", ")))));
  }

  /** Returns the time for one move when no limit is given. */
  Duration defaultTime();

  /** Tells whether it plays with the network given to {@link Engine#Engine(Evaluator)}. */
  default boolean needsMasterNetwork() {
    return this == Level.MASTER;
  }

  /** Tells whether it plays with the network given to {@link Engine#withDialNetwork}. */
  default boolean needsDialNetwork() {
    return this instanceof NumberedLevel;
  }
}
