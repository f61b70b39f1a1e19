package dev.hexbridge.core.notation;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.board.Size;
import java.net.URLDecoder;
import java.nio.charset.Charset;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes games: SGF, Little Golem's files, HexWorld and trmph links, and typed lists.
 * Reading takes time in proportion to the text, and never fetches a link.
 */
public final class Records {
  /** The longest text that is read, in characters. */
  public static final int MAX_LENGTH = 16 << 20;

  private static final Pattern ESCAPE = Pattern.compile("%\\p{XDigit}{2}");
  private static final Pattern STRAY_PERCENT = Pattern.compile("%(?!\\p{XDigit}{2})");
  private static final Pattern DECLARED_CHARSET =
      Pattern.compile("(?i)[;\\]]\\s*+CA\\s*+\\[\\s*+([a-z0-9][\\w.:-]*+)\\s*+]");

  private Records() {}

  /**
   * Returns a file's text, in the character set that its byte order mark or else SGF's {@code CA}
   * declares, or else in UTF-8.
   *
   * @throws InvalidInputException if it declares one that Java does not have
   */
  public static String decode(byte[] file) {
    return new String(file, declaredCharset(new String(file, ISO_8859_1)));
  }

  /**
   * Reads a game, recognising the format from the text.
   *
   * @param size the board's size, needed only where the text has none
   * @throws InvalidInputException naming the fault and its place, or if there are several games
   */
  public static GameRecord read(String text, @Nullable Size size) {
    return readAll(text, size).onlyGame("Read it with Records.readAll, and choose one.");
  }

  /**
   * Finds the games in a text that may hold many: SGF one after another, or links.
   *
   * @param size the board's size, needed only where a game has none
   * @throws InvalidInputException for a fault of the whole text; a game's own shows when it is read
   */
  public static GameCollection readAll(String text, @Nullable Size size) {
    if (text.length() > MAX_LENGTH) {
      throw new InvalidInputException(
          "The record is longer than the limit of " + MAX_LENGTH + " characters.");
    }
    // Some encoders spare "(;", but none spares a bracket.
    boolean plainSgf = SgfParser.recognises(text) && text.indexOf('[') >= 0;
    String plain = plainSgf ? text : unescaped(text);
    if (SgfParser.recognises(plain)) {
      List<SgfText> games = SgfText.split(plain);
      return new GameCollection(games.size(), index -> ofSize(games.get(index).read(size), size));
    }
    List<String> links = Links.find(plain);
    return links.isEmpty()
        ? new GameCollection(1, index -> readList(plain, size))
        : new GameCollection(
            links.size(), index -> ofSize(LinkReader.read(links.get(index)), size));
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

  private static Charset declaredCharset(String bytes) {
    if (bytes.startsWith("\u00ff\u00fe") || bytes.startsWith("\u00fe\u00ff")) {
      return UTF_16;
    }
    Matcher declared = DECLARED_CHARSET.matcher(bytes);
    if (bytes.startsWith("\u00ef\u00bb\u00bf") || !declared.find()) {
      return UTF_8;
    }
    if (!Charset.isSupported(declared.group(1))) {
      throw new InvalidInputException(
          "CA names an unknown character set, %s. Save the file as UTF-8, with CA[UTF-8]."
              .formatted(InvalidInputException.quote(declared.group(1))));
    }
    return Charset.forName(declared.group(1));
  }

  private static GameRecord ofSize(GameRecord record, @Nullable Size size) {
    // A swap in a HexWorld link can turn a rectangle, so either of its sizes is right.
    if (size != null && !size.equals(record.setup().size()) && !size.equals(record.game().size())) {
      throw new InvalidInputException(
          "The record's board is %s, but the size given is %s. Leave the size out."
              .formatted(record.setup().size(), size));
    }
    return record;
  }

  /** Undoes percent-encoding. Any other % is prose, as in "90% sure". */
  private static String unescaped(String text) {
    return ESCAPE.matcher(text).find()
        ? URLDecoder.decode(STRAY_PERCENT.matcher(text).replaceAll("%25"), UTF_8)
        : text;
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
    GameRecord record = GameRecord.of(game);
    Colour winner = ListFrame.winner(text);
    return winner == null ? record : record.withRoot(GameInfo.withWinner(record.root(), winner));
  }
}
