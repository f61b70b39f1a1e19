package dev.hexbridge.cli;

import static dev.hexbridge.core.board.InvalidInputException.quote;

import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.board.Size;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a board's size as people type it. */
public final class Sizes {
  private static final Pattern SIZE = Pattern.compile("(\\d{1,9})(?:[xX\u00d7: ](\\d{1,9}))?");

  private Sizes() {}

  /** Reads {@code 11}, or {@code 7x5} with the width first. */
  public static Size parse(String text) {
    Matcher size = SIZE.matcher(text.strip());
    if (!size.matches()) {
      throw new InvalidInputException(
          quote(text) + " is not a size. Write 11, or 7x5 for 7 columns and 5 rows.");
    }
    int width = Integer.parseInt(size.group(1));
    return new Size(width, size.group(2) == null ? width : Integer.parseInt(size.group(2)));
  }
}
