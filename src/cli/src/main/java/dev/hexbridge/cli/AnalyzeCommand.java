package dev.hexbridge.cli;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.engine.Analysis;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.RequestedLimits;
import java.io.PrintWriter;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "analyze",
    description = "Show who is ahead in a position, and the best moves with their lines.",
    sortOptions = false)
final class AnalyzeCommand implements Runnable {
  private static final String ROW = "%-11s %9s %7s %7s  %s%n";

  @Spec CommandSpec command = CommandSpec.create();
  @Mixin PositionOptions position = new PositionOptions();

  @Option(
      names = {"-c", "--candidates"},
      paramLabel = "N",
      description = "The most moves to list (default ${DEFAULT-VALUE}).")
  int candidates = 5;

  @Mixin LimitOptions limitOptions = new LimitOptions();
  @Mixin EngineOptions engineOptions = new EngineOptions();
  @Mixin ThreadOptions threadOptions = new ThreadOptions();

  @Override
  public void run() {
    LimitOptions.positive(candidates, "--candidates");
    Limits limits = limitOptions.limits(RequestedLimits.ANALYSIS_TIME);
    Game game = position.game();
    Analysis analysis;
    try (ProgressLine line = new ProgressLine(command)) {
      analysis =
          threadOptions
              .lendTo(engineOptions.analyst())
              .analyze(game, candidates, limits, sofar -> line.show(summary(sofar)));
    }
    PrintWriter out = command.commandLine().getOut();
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
