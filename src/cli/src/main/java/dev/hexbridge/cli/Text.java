package dev.hexbridge.cli;

import static java.util.stream.Collectors.joining;

import dev.hexbridge.core.board.Action;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.board.Ply;
import dev.hexbridge.core.notation.Diagrams;
import dev.hexbridge.core.notation.GameRecord;
import dev.hexbridge.core.notation.RecordFormat;
import dev.hexbridge.core.notation.Records;
import dev.hexbridge.core.search.StopReason;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import java.util.Collection;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The wording that commands share. Numbers look the same in every locale. */
public final class Text {
  private Text() {}

  /** Returns moves separated by spaces. */
  public static String moves(Collection<? extends Move> moves) {
    return moves.stream().map(Move::toString).collect(joining(" "));
  }

  /** The same, or {@code none} if there are none. */
  public static String movesOrNone(Collection<? extends Move> moves) {
    return moves.isEmpty() ? "none" : moves(moves);
  }

  /** Returns what GTP calls a colour. */
  public static String gtpName(Colour colour) {
    return colour == Colour.RED ? "black" : "white";
  }

  /** Returns a probability as a percentage with one decimal. */
  public static String percent(double probability) {
    return String.format(Locale.ROOT, "%.1f%%", 100 * probability);
  }

  /**
   * Returns one colour's chances for a table: a percentage, or else {@code won} or {@code lost}.
   */
  static String chances(Colour colour, double redWins, @Nullable Colour provenWinner) {
    if (provenWinner != null) {
      return provenWinner == colour ? "won" : "lost";
    }
    return percent(colour == Colour.RED ? redWins : 1 - redWins);
  }

  /** Says what a search cost, and why it ended. */
  static String effort(long nodes, Duration elapsed, StopReason stoppedBy) {
    return String.format(
        Locale.ROOT,
        "%,d nodes, %d ms, stopped by %s",
        nodes,
        elapsed.toMillis(),
        stoppedBy.name().toLowerCase(Locale.ROOT));
  }

  /** Says who is proven to win, or else each colour's chances. */
  public static String outlook(double redWins, @Nullable Colour provenWinner) {
    return provenWinner != null
        ? provenWinner + " has a proven win"
        : "red " + percent(redWins) + ", blue " + percent(1 - redWins);
  }

  /** Returns a name from a file without the characters that would steer a terminal. */
  static String printable(String name) {
    return name.replaceAll("\\p{Cc}", " ");
  }

  /** Writes a record in the first of two formats that can hold it. */
  static String record(GameRecord record, RecordFormat best, RecordFormat otherwise) {
    try {
      return Records.write(record, best).strip();
    } catch (InvalidInputException cannotHold) {
      return Records.write(record, otherwise).strip();
    }
  }

  /** Returns what something prints. */
  static String printed(Consumer<PrintWriter> printer) {
    StringWriter text = new StringWriter();
    printer.accept(new PrintWriter(text));
    return text.toString();
  }

  /** Says who resigned or forfeited. */
  static String concession(Move move, Colour player) {
    return player + (move == Action.FORFEIT ? " forfeited" : " resigned");
  }

  /** Returns the board, and under it who moves or has won. */
  public static String board(Game game) {
    Colour winner = game.winner();
    Ply last = game.lastPly();
    String means =
        last != null && last.move() == Action.FORFEIT ? " by forfeit" : " by resignation";
    String state =
        winner != null
            ? winner + " has won" + (game.position().connected() == null ? means : "")
            : game.toMove() + " to move" + (game.canSwap() ? ", and may swap" : "");
    return Diagrams.draw(game.position()) + "\n" + state;
  }
}
