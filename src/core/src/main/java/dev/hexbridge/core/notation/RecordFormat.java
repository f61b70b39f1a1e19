package dev.hexbridge.core.notation;

import static dev.hexbridge.core.board.InvalidInputException.quote;

import dev.hexbridge.core.board.InvalidInputException;
import java.util.Locale;

/** The forms in which a game can be written. */
public enum RecordFormat {
  /** SGF as HexGui reads it, with variations, names, comments and set-up stones. */
  SGF,
  /** A link to HexWorld's board. */
  HEXWORLD,
  /** Tokens separated by spaces, without the board's size. */
  MOVES;

  /** Reads {@code sgf}, {@code hexworld} or {@code moves}, in any letter case. */
  public static RecordFormat parse(String name) {
    for (RecordFormat format : values()) {
      if (format.name().equalsIgnoreCase(name.strip())) {
        return format;
      }
    }
    throw new InvalidInputException(
        quote(name) + " is not a format. Write sgf, hexworld or moves.");
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
