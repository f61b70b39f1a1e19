package dev.hexbridge.core.notation;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.board.Size;
import java.net.URLDecoder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes games: SGF, Little Golem's files, HexWorld and trmph links, and typed lists.
 * Reading takes time in proportion to the text, and never fetches a link.
 */
public final class Records {
  /** The longest text that is read, in characters. */
  public static final int MAX_LENGTH = 16 << 20;

  private Records() {}

  /**
   * Reads a game, recognising the format from the text.
   *
   * @param size the board's size, needed only where the text has none
   * @throws InvalidInputException naming the fault and its place
   */
  public static GameRecord read(String text, @Nullable Size size) {
    if (text.length() > MAX_LENGTH) {
      throw new InvalidInputException(
          "The record is longer than the limit of " + MAX_LENGTH + " characters.");
    }
    // Some encoders spare "(;", but none spares a bracket.
    boolean plainSgf = SgfParser.recognises(text) && text.indexOf('[') >= 0;
    GameRecord record = readAnyFormat(plainSgf ? text : decoded(text), size);
    // A swap in a HexWorld link can turn a rectangle, so either of its sizes is right.
    if (size != null && !size.equals(record.setup().size()) && !size.equals(record.game().size())) {
      throw new InvalidInputException(
          "The record's board is %s, but the size given is %s. Leave the size out."
              .formatted(record.setup().size(), size));
    }
    return record;
  }

  /**
   * Writes a record so that reading it back gives the same {@link GameRecord#game}. Only SGF keeps
   * anything but the main line's moves.
   *
   * @throws InvalidInputException if the format cannot hold the game
   */
  public static String write(GameRecord record, RecordFormat format) {
    return switch (format) {
      case SGF -> SgfWriter.write(record);
      case HEXWORLD -> LineWriter.link(record);
      case MOVES -> LineWriter.list(record);
    };
  }

  private static GameRecord readAnyFormat(String text, @Nullable Size size) {
    if (SgfParser.recognises(text)) {
      return SgfReader.read(text, size);
    }
    return LinkReader.recognises(text) ? LinkReader.read(text) : readList(text, size);
  }

  private static String decoded(String text) {
    try {
      return URLDecoder.decode(text, UTF_8);
    } catch (IllegalArgumentException malformed) {
      throw new InvalidInputException(
          "The text holds a % that starts no percent-encoded character. Is it a link that was cut"
              + " off?");
    }
  }

  private static GameRecord readList(String text, @Nullable Size size) {
    List<String> tokens = MoveLists.split(text);
    if (tokens.isEmpty() && size == null) {
      throw new InvalidInputException("The record is empty. Give SGF, a link or a list of moves.");
    }
    // Without a size the moves are still tried, so that text which is no list is called that.
    Game game = Game.start(size == null ? Size.square(Size.MAX) : size);
    for (String token : tokens) {
      game = MoveLists.play(game, token);
    }
    if (size == null) {
      throw new InvalidInputException(
          "A list of moves does not say how large the board is. Give the size too.");
    }
    return GameRecord.of(game);
  }
}
