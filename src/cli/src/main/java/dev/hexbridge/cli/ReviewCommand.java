package dev.hexbridge.cli;

import dev.hexbridge.answers.ReviewAnswer;
import dev.hexbridge.cli.BatchOptions.Layout;
import dev.hexbridge.cli.GameTask.Result;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.engine.Analyst;
import dev.hexbridge.core.engine.Review;
import dev.hexbridge.core.notation.GameRecord;
import dev.hexbridge.core.notation.RecordFormat;
import dev.hexbridge.core.notation.Records;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.RequestedLimits;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "review",
    description = "Grade every move of games. The limits are for each whole game: 10 s by default.",
    sortOptions = false)
final class ReviewCommand implements Callable<Integer> {
  /** For a game with no moves, whose review is only the chances at its start. */
  private static final long NODES_WITHOUT_MOVES = 50;

  @Spec CommandSpec command = CommandSpec.create();
  @Mixin PositionOptions position = new PositionOptions();
  @Mixin LimitOptions limitOptions = new LimitOptions();
  @Mixin EngineOptions engineOptions = new EngineOptions();

  @Option(
      names = "--sgf",
      description = "Print the record as SGF, with the review's comments, marks and better lines.")
  boolean sgf;

  @Option(
      names = "--player",
      paramLabel = "NAME",
      description =
          "Review only this player's games and, unless --sgf or --json is given, sum them up.")
  @Nullable String player;

  @Option(
      names = "--page",
      paramLabel = "URL",
      description = "Where the summary's links lead (default ${DEFAULT-VALUE}).")
  String page = "http://127.0.0.1:8080/";

  @Mixin SavingBatchOptions batch = new SavingBatchOptions();

  @Override
  public Integer call() throws InterruptedException {
    if (sgf && batch.json) {
      throw new InvalidInputException("Give --sgf or --json, not both.");
    }
    Limits limits = limitOptions.limits(RequestedLimits.REVIEW_TIME);
    List<GivenGame> given = position.records();
    boolean alone = given.size() == 1;
    NamedPlayer chosen = player == null ? null : new NamedPlayer(player);
    List<GivenGame> games = chosen == null ? given : chosen.gamesAmong(given);
    Analysts analysts = new Analysts(engineOptions.networkFile);
    GameTask task =
        (game, progress) -> review(analysts.forThisThread(), game, limits, alone, progress);
    if (chosen == null || sgf || batch.json) {
      return batch.print(position, games, sgf ? Layout.SGF : Layout.REPORT, task);
    }
    PlayerSummary summary = new PlayerSummary(chosen, page);
    return batch.run(
        position,
        games,
        Layout.JSON,
        task,
        (game, answer) ->
            summary.add(game.label(), position.choose(game, game.read()), JsonLines.read(answer)),
        () -> summary.print(command.commandLine().getOut()));
  }

  private Result review(
      Analyst analyst, ChosenGame chosen, Limits limits, boolean alone, Consumer<String> progress) {
    Game game = chosen.game();
    boolean noMoves = game.plyCount() == 0;
    if (noMoves && alone) {
      throw new InvalidInputException("The game has no moves to review. Try: hexbridge analyze");
    }
    Review review =
        analyst.review(
            game,
            chosen.swapRule(),
            noMoves
                ? limits.withMaxNodes(Math.min(limits.maxNodes(), NODES_WITHOUT_MOVES))
                : limits,
            sofar -> progress.accept("Reviewing: " + Text.percent(sofar.progress())));
    return new Result(
        () -> text(review, chosen), times -> ReviewAnswer.of(review, chosen.situation(), times));
  }

  private String text(Review review, ChosenGame chosen) {
    GameRecord record = chosen.record();
    Game game = chosen.game();
    if (sgf) {
      return Records.write(
          record.withReviewNotes(ReviewText.notes(review, game)), RecordFormat.SGF);
    }
    return game.plyCount() == 0
        ? "The game has no moves."
        : Text.printed(out -> ReviewText.print(review, record, game, out));
  }
}
