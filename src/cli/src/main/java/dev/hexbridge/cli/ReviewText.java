package dev.hexbridge.cli;

import static java.util.stream.Collectors.joining;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.board.Ply;
import dev.hexbridge.core.engine.Grade;
import dev.hexbridge.core.engine.Review;
import dev.hexbridge.core.engine.Review.GradedMove;
import dev.hexbridge.core.notation.GameRecord;
import dev.hexbridge.core.notation.ReviewNote;
import dev.hexbridge.core.notation.ReviewNote.Mark;
import java.io.PrintWriter;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A review in words: as a table, and as notes in its record. */
final class ReviewText {
  private static final String ROW = "%4s  %-6s %-11s %8s %7s  %s";
  private static final int COSTLIEST = 3;

  private ReviewText() {}

  static void print(Review review, GameRecord record, Game game, PrintWriter out) {
    out.println(Text.board(game) + "\n");
    out.println(ROW.formatted("ply", "player", "move", "red wins", "loss", "").stripTrailing());
    review.moves().forEach(move -> out.println(row(move)));
    out.println();
    for (Colour colour : Colour.values()) {
      // A name comes from the file, and must not steer the terminal.
      String name = record.player(colour);
      String player = name == null ? "" : " " + InvalidInputException.quote(name);
      out.println(colour + player + ": " + costliest(review, record, colour));
    }
  }

  private static String row(GradedMove move) {
    String chances =
        move.move().concedes()
            ? ""
            : Text.chances(Colour.RED, move.redWinProbability(), move.provenWinner());
    String loss = move.loss() == 0 ? "" : Text.percent(move.loss());
    return ROW.formatted(move.ply(), move.player(), move.move(), chances, loss, remark(move))
        .stripTrailing();
  }

  static Map<Integer, ReviewNote> notes(Review review, Game game) {
    Map<Integer, ReviewNote> notes = new HashMap<>();
    for (GradedMove move : review.moves()) {
      String remark = remark(move);
      String state =
          move.move().concedes()
              ? Text.concession(move.move(), move.player())
              : Text.outlook(move.redWinProbability(), move.provenWinner());
      notes.put(
          move.ply(),
          remark.isEmpty()
              ? new ReviewNote(state, null, List.of())
              : new ReviewNote(state + "; " + remark, mark(move.grade()), move.bestLine()));
    }
    // A review may leave out how the game ended.
    Ply last = game.lastPly();
    if (last != null && last.move().concedes()) {
      String concession = Text.concession(last.move(), last.player());
      notes.putIfAbsent(game.plyCount(), new ReviewNote(concession, null, List.of()));
    }
    return notes;
  }

  private static @Nullable Mark mark(Grade grade) {
    return switch (grade) {
      case GOOD -> null;
      case INACCURACY -> Mark.DOUBTFUL;
      case MISTAKE -> Mark.BAD;
      case BLUNDER -> Mark.VERY_BAD;
    };
  }

  private static String remark(GradedMove move) {
    if (move.grade() == Grade.GOOD) {
      return "";
    }
    return move.grade()
        + (move.provenBlunder() ? ", throws away a proven win" : "")
        + ", best was "
        + move.bestMove();
  }

  /** Names the faults of the player who holds a colour at the end. */
  private static String costliest(Review review, GameRecord record, Colour colour) {
    Colour start = record.game().startingColour(colour);
    List<GradedMove> faults =
        review.moves().stream()
            .filter(move -> record.gameAt(move.ply() - 1).startingColour(move.player()) == start)
            .filter(move -> move.grade() != Grade.GOOD)
            .sorted(Comparator.comparingDouble(GradedMove::loss).reversed())
            .limit(COSTLIEST)
            .toList();
    return faults.isEmpty()
        ? "every move was good"
        : faults.stream()
            .map(
                move -> "%s. %s (%s)".formatted(move.ply(), move.move(), Text.percent(move.loss())))
            .collect(joining(", ", "lost most by ", ""));
  }
}
