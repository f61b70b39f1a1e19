package dev.hexbridge.cli.gtp;

import static dev.hexbridge.core.board.InvalidInputException.quote;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.InvalidInputException;
import java.time.Duration;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;

/** The arguments of a command that streams: a colour, an interval, then keys with their values. */
final class StreamOptions {
  static final String USAGE = " [COLOUR] [CENTISECONDS] [KEY VALUE...]";

  private static final long LEAST_INTERVAL_MILLIS = 10;

  final Colour mover;
  Duration interval = Duration.ofSeconds(1);
  int minMoves;
  int maxMoves = Integer.MAX_VALUE;

  private final GtpRequest request;
  private final Game game;
  private final CellNames names;
  private final Set<Cell> allowed;
  private int next;

  StreamOptions(GtpRequest request, Game game, CellNames names) {
    this.request = request;
    this.game = game;
    this.names = names;
    allowed = new HashSet<>(game.position().emptyCells());
    boolean named = request.has(0) && request.word(0).matches("(?i)[bw]|black|white|red|blue");
    mover = named ? request.colour(next++) : game.toMove();
    if (request.has(next) && request.isNumber(next)) {
      readInterval(next++);
    }
    while (request.has(next)) {
      readKey(request.word(next++));
    }
  }

  /** Tells whether {@code allow} or {@code avoid} has ruled out an empty cell. */
  boolean isRestricted() {
    return allowed.size() < game.position().emptyCells().size();
  }

  Set<Cell> allowed() {
    return allowed;
  }

  private void readKey(String key) {
    switch (key) {
      case "interval" -> readInterval(value(key));
      case "minmoves" -> minMoves = request.count(value(key));
      case "maxmoves" -> maxMoves = Math.max(1, request.count(value(key)));
      case "allow", "avoid" -> readRestriction(key);
      // These ask for extra fields, which controllers can do without.
      case "pvVisits",
          "pvEdgeVisits",
          "ownership",
          "ownershipStdev",
          "movesOwnership",
          "rootInfo" ->
          request.flag(value(key));
      default ->
          throw new InvalidInputException(
              quote(key) + " is not a key. Write interval, minmoves, maxmoves, allow or avoid.");
    }
  }

  private void readInterval(int index) {
    interval =
        Duration.ofMillis(Math.max(LEAST_INTERVAL_MILLIS, Math.round(10 * request.number(index))));
  }

  private void readRestriction(String key) {
    Colour colour = request.colour(value(key));
    String list = request.word(value(key));
    int plies = request.count(value(key));
    Set<Cell> cells = new HashSet<>();
    // A comma inside a pair's brackets separates nothing.
    for (String word : list.split(",(?!\\d+\\))", -1)) {
      if (!word.toLowerCase(Locale.ROOT).matches("|pass|resign")) {
        addCell(word, cells);
      }
    }
    if (colour == mover && plies > 0) {
      allowed.removeIf(cell -> cells.contains(cell) == key.equals("avoid"));
    }
  }

  /** LizzieYzy lists every point of a dragged rectangle, those between the cells too. */
  private void addCell(String word, Set<Cell> cells) {
    Cell cell = names.cellOrNull(word, game.size());
    if (cell != null) {
      cells.add(cell);
    } else if (!GoGrid.POINT.matcher(word.toUpperCase(Locale.ROOT)).matches()) {
      throw new InvalidInputException(quote(word) + " is not a cell.");
    }
  }

  private int value(String key) {
    if (!request.has(next)) {
      throw new InvalidInputException("syntax error: a value is missing after " + key);
    }
    return next++;
  }
}
