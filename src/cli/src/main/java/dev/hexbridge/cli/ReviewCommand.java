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
import dev.hexbridge.core.notation.RecordFormat;
import dev.hexbridge.core.notation.Records;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.RequestedLimits;
import java.io.PrintWriter;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "review",
    description = "Grade every move of a game. The limits are for the whole game: 10 s by default.",
    sortOptions = false)
final class ReviewCommand implements Runnable {
  private static final String ROW = "%4s  %-6s %-11s %8s %7s  %s";
  private static final String SIGNATURE = "Hexbridge: ";
  private static final int COSTLIEST = 3;

  @Spec CommandSpec command = CommandSpec.create();
  @Mixin PositionOptions position = new PositionOptions();
  @Mixin LimitOptions limitOptions = new LimitOptions();
  @Mixin EngineOptions engineOptions = new EngineOptions();

  @Option(
      names = "--sgf",
      description = "Print the record as SGF, with the review added to its comments.")
  boolean sgf;

  @Override
  public void run() {
    Limits limits = limitOptions.limits(RequestedLimits.REVIEW_TIME);
    GameRecord record = position.record();
    Boolean swapRule = position.swapRule(record);
    Game game = record.game().withSwapRule(Boolean.TRUE.equals(swapRule));
    if (game.plyCount() == 0) {
      throw new InvalidInputException("The game has no moves to review. Try: hexbridge analyze");
    }
    Review review;
    try (ProgressLine line = new ProgressLine(command)) {
      review =
          engineOptions
              .analyst()
              .review(
                  game,
                  swapRule,
                  limits,
                  sofar -> line.show("Reviewing: " + Text.percent(sofar.progress())));
    }
    PrintWriter out = command.commandLine().getOut();
    if (sgf) {
      GameRecord reviewed = record.withComments(comments(review, game));
      out.println(Records.write(reviewed, RecordFormat.SGF).strip());
      return;
    }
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

  private static Map<Integer, String> comments(Review review, Game game) {
    Map<Integer, String> comments = new HashMap<>();
    for (GradedMove move : review.moves()) {
      String remark = remark(move);
      String state =
          move.move().concedes()
              ? Text.concession(move.move(), move.player())
              : Text.outlook(move.redWinProbability(), move.provenWinner());
      comments.put(move.ply(), SIGNATURE + state + (remark.isEmpty() ? "" : "; " + remark));
    }
    // A review may leave out how the game ended.
    Ply last = game.lastPly();
    if (last != null && last.move().concedes()) {
      comments.putIfAbsent(
          game.plyCount(), SIGNATURE + Text.concession(last.move(), last.player()));
    }
    return comments;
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
