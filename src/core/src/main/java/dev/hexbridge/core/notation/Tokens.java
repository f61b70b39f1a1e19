package dev.hexbridge.core.notation;

import static dev.hexbridge.core.board.InvalidInputException.quote;

import dev.hexbridge.core.board.Action;
import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.board.Size;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads single words: cells, moves and colours, in any letter case. */
public final class Tokens {
  private static final int MOST_LETTERS = 2;
  private static final int MOST_DIGITS = 3;

  private Tokens() {}

  /** Reads a cell or an {@link Action}; a bare {@code swap} mirrors. */
  public static Move move(String token) {
    String word = normalised(token);
    Cell cell = cellOrNull(word);
    if (cell != null) {
      return cell;
    }
    return switch (word) {
      case "pass" -> Action.PASS;
      case "swap", "swap-pieces" -> Action.SWAP_PIECES;
      case "swap-sides" -> Action.SWAP_SIDES;
      case "resign", "resigns", "resigned" -> Action.RESIGN;
      case "forfeit", "forfeits", "forfeited" -> Action.FORFEIT;
      default ->
          throw new InvalidInputException(
              quote(token)
                  + " is not a move. Write a cell such as d4, or pass, swap-pieces, swap-sides,"
                  + " resign or forfeit.");
    };
  }

  /** Reads a move of a list, and names its number if it is none. */
  public static Move move(String token, int number) {
    try {
      return move(token);
    } catch (InvalidInputException fault) {
      throw new InvalidInputException("Move " + number + ": " + fault.getMessage());
    }
  }

  /** Reads a cell's name, such as {@code d4} or {@code aa27}. */
  public static Cell cell(String token) {
    Cell cell = cellOrNull(normalised(token));
    if (cell == null) {
      throw new InvalidInputException(
          quote(token) + " is not a cell. Write a column letter and a row number, such as d4.");
    }
    return cell;
  }

  /** Reads {@code red} (or {@code black}) or {@code blue} (or {@code white}). */
  public static Colour colour(String token) {
    return switch (normalised(token)) {
      case "red", "black" -> Colour.RED;
      case "blue", "white" -> Colour.BLUE;
      default ->
          throw new InvalidInputException(quote(token) + " is not a colour. Write red or blue.");
    };
  }

  /** Takes a few digits for each side; no height means a square. */
  static Size size(String width, @Nullable String height) {
    return new Size(Integer.parseInt(width), Integer.parseInt(height == null ? width : height));
  }

  private static String normalised(String token) {
    return token.strip().toLowerCase(Locale.ROOT);
  }

  private static @Nullable Cell cellOrNull(String word) {
    int letters = 0;
    int column = 0;
    for (; letters < Math.min(word.length(), MOST_LETTERS); letters++) {
      char letter = word.charAt(letters);
      if (letter < 'a' || letter > 'z') {
        break;
      }
      column = column * 26 + letter - 'a' + 1;
    }
    if (letters == 0 || word.length() - letters > MOST_DIGITS) {
      return null;
    }
    int row = 0;
    for (int at = letters; at < word.length(); at++) {
      char digit = word.charAt(at);
      if (digit < '0' || digit > '9') {
        return null;
      }
      row = row * 10 + digit - '0';
    }
    return row == 0 ? null : new Cell(column - 1, row - 1);
  }
}
