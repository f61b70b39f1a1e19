package dev.hexbridge.cli;

import dev.hexbridge.answers.AnalyzeAnswer;
import dev.hexbridge.cli.BatchOptions.Layout;
import dev.hexbridge.cli.GameTask.Result;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.engine.Analysis;
import dev.hexbridge.core.engine.Analyst;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.RequestedLimits;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "analyze",
    description = "Show who is ahead in a position, and the best moves with their lines.",
    sortOptions = false)
final class AnalyzeCommand implements Callable<Integer> {
  private static final String ROW = "%-11s %9s %7s %7s  %s%n";

  @Mixin PositionOptions position = new PositionOptions();

  @Option(
      names = {"-c", "--candidates"},
      paramLabel = "N",
      description = "The most moves to list (default ${DEFAULT-VALUE}).")
  int candidates = 5;

  @Mixin LimitOptions limitOptions = new LimitOptions();
  @Mixin EngineOptions engineOptions = new EngineOptions();
  @Mixin ThreadOptions threadOptions = new ThreadOptions();
  @Mixin SavingBatchOptions batch = new SavingBatchOptions();

  @Override
  public Integer call() throws InterruptedException {
    LimitOptions.positive(candidates, "--candidates");
    LimitOptions.positive(threadOptions.threads, "--threads");
    Limits limits = limitOptions.limits(RequestedLimits.ANALYSIS_TIME);
    List<GivenGame> games = position.positions();
    Analysts analysts = new Analysts(engineOptions.networkFile);
    batch.eachGameNeeds(threadOptions.threads, BatchOptions.SEARCH_MIB);
    return batch.print(
        position,
        games,
        Layout.REPORT,
        (game, progress) ->
            analyze(threadOptions.lendTo(analysts.forThisThread()), game, limits, progress));
  }

  private Result analyze(
      Analyst analyst, ChosenGame chosen, Limits limits, Consumer<String> progress) {
    Analysis analysis =
        analyst.analyze(
            chosen.game(), candidates, limits, sofar -> progress.accept(summary(sofar)));
    return new Result(
        () -> Text.printed(out -> print(chosen.game(), analysis, out)),
        times -> AnalyzeAnswer.of(analysis, chosen.situation(), times));
  }

  private static void print(Game game, Analysis analysis, PrintWriter out) {
    out.println(Text.board(game) + "\n");
    if (game.isOver()) {
      out.println("There is nothing left to analyze. --ply picks an earlier position.");
      return;
    }
    out.println(summary(analysis) + "\n");
    Colour mover = game.toMove();
    out.printf(ROW, "move", mover + " wins", "visits", "policy", "line");
    for (Analysis.Candidate candidate : analysis.candidates()) {
      Double policy = analysis.policy().get(candidate.move());
      out.printf(
          ROW,
          candidate.move(),
          Text.chances(mover, candidate.redWinProbability(), candidate.provenWinner()),
          candidate.visits(),
          policy == null ? "" : Text.percent(policy),
          Text.moves(candidate.pv()));
    }
    if (!analysis.swapMap().isEmpty()) {
      out.println("\n" + SwapMapText.of(game.size(), analysis.swapMap()));
    }
  }

  private static String summary(Analysis analysis) {
    return String.format(
        Locale.ROOT,
        "%s (%,d nodes, %d ms)",
        Text.outlook(analysis.redWinProbability(), analysis.provenWinner()),
        analysis.nodes(),
        analysis.elapsed().toMillis());
  }
}
