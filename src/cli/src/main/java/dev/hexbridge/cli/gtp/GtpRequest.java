package dev.hexbridge.cli.gtp;

import static dev.hexbridge.core.board.InvalidInputException.quote;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.notation.Tokens;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/**
 * One command from the controller.
 *
 * @param id what the reply must repeat; empty if there is none
 * @param name the command, in lower case
 * @param arguments the words after it
 * @param interrupted tells whether {@code # interrupt} has come since
 * @param followed opens when any later line has come, or the input has ended
 */
record GtpRequest(
    String id,
    String name,
    List<String> arguments,
    BooleanSupplier interrupted,
    CountDownLatch followed) {
  private static final String DECIMAL = "-?(\\d{1,9}(\\.\\d*)?|\\.\\d+)([eE]-\\d{1,2})?";
  private static final String NUMBER = "-?(\\d{1,20}(\\.\\d*)?|\\.\\d+)([eE][-+]?\\d{1,2})?";

  /** Reads a line that has no comment and is not blank. */
  static GtpRequest parse(String line, BooleanSupplier interrupted, CountDownLatch followed) {
    List<String> words = List.of(line.strip().split("\\s+"));
    String id = words.getFirst().matches("\\d+") ? words.getFirst() : "";
    List<String> rest = words.subList(id.isEmpty() ? 0 : 1, words.size());
    return rest.isEmpty()
        ? new GtpRequest(id, "", rest, interrupted, followed)
        : new GtpRequest(
            id,
            rest.getFirst().toLowerCase(Locale.ROOT),
            rest.subList(1, rest.size()),
            interrupted,
            followed);
  }

  boolean isFollowed() {
    return followed.getCount() == 0;
  }

  /** Waits for a later line, but no longer than a time, and tells whether one has come. */
  boolean awaitFollowed(Duration time) {
    try {
      return followed.await(time.toMillis(), TimeUnit.MILLISECONDS);
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
      return true;
    }
  }

  boolean isNumber(int index) {
    return word(index).matches(NUMBER);
  }

  double number(int index) {
    return Double.parseDouble(matching(index, NUMBER, "a number"));
  }

  boolean has(int index) {
    return index < arguments.size();
  }

  String word(int index) {
    return arguments.get(index);
  }

  Colour colour(int index) {
    return switch (word(index).toLowerCase(Locale.ROOT)) {
      case "b" -> Colour.RED;
      case "w" -> Colour.BLUE;
      default -> Tokens.colour(word(index));
    };
  }

  int count(int index) {
    return Integer.parseInt(matching(index, "\\d{1,9}", "a whole number from 0 to 999999999"));
  }

  boolean flag(int index) {
    return matching(index, "[01]|true|false", "0 or 1").matches("1|true");
  }

  /** Reads a time in seconds. A clock that has run over counts as zero. */
  Duration seconds(int index) {
    double seconds = Double.parseDouble(matching(index, DECIMAL, "a number of seconds"));
    return Duration.ofMillis(Math.max(0, Math.round(1000 * seconds)));
  }

  private String matching(int index, String pattern, String expected) {
    if (!word(index).matches(pattern)) {
      throw new InvalidInputException(quote(word(index)) + " is not " + expected + ".");
    }
    return word(index);
  }
}
