package dev.hexbridge.cli;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.engine.Solution;
import dev.hexbridge.core.engine.Solver;
import dev.hexbridge.core.search.Limits;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "solve",
    description = "Prove who wins, or say unknown. It tries for a minute by default.",
    sortOptions = false)
final class SolveCommand implements Runnable {
  private static final Duration DEFAULT_TIME = Duration.ofMinutes(1);

  @Spec CommandSpec command = CommandSpec.create();
  @Mixin PositionOptions position = new PositionOptions();

  @Option(
      names = {"-a", "--all-moves"},
      description = "Sort every empty cell into winning, losing or unknown.")
  boolean allMoves;

  @Mixin LimitOptions limitOptions = new LimitOptions();

  @Mixin ThreadOptions threadOptions = new ThreadOptions();

  @Option(
      names = "--memory-mib",
      paramLabel = "MIB",
      description = "The cap on the search's memory (default ${DEFAULT-VALUE}).")
  int memoryMib = Solver.DEFAULT_MEMORY_MIB;

  @Option(names = "--no-book", description = "Search even where the opening book has the answer.")
  boolean noBook;

  @Override
  public void run() {
    Limits limits = limitOptions.limits(DEFAULT_TIME);
    long heapMib = Runtime.getRuntime().maxMemory() >> 20;
    if (memoryMib > heapMib * 3 / 4) {
      throw new InvalidInputException(
          "--memory-mib %s does not fit in Java's heap of %s MiB. Raise it: JAVA_OPTS=-Xmx%sm"
              .formatted(memoryMib, heapMib, memoryMib * 3L / 2));
    }
    Game game = position.game();
    Solution solution = solve(game, limits);
    PrintWriter out = command.commandLine().getOut();
    out.println(Text.board(game) + "\n");
    out.println(
        solution.provenWinner() == null
            ? "winner   unknown"
            : "winner   " + solution.provenWinner() + " (" + solution.method() + ")");
    if (solution.move() != null) {
      out.println("move     " + solution.move());
    }
    if (allMoves) {
      out.println("winning  " + cells(solution.winningMoves()));
      out.println("losing   " + cells(solution.losingMoves()));
      out.println("unknown  " + cells(solution.unknownMoves()));
    }
    out.println(
        "search   " + Text.effort(solution.nodes(), solution.elapsed(), solution.stoppedBy()));
  }

  private Solution solve(Game game, Limits limits) {
    long start = System.nanoTime();
    try (ProgressLine line = new ProgressLine(command)) {
      Solver solver =
          threadOptions
              .lendTo(noBook ? new Solver().withoutBook() : new Solver())
              .withMemoryMib(memoryMib)
              .withProgress(nodes -> line.show(progress(nodes, System.nanoTime() - start)));
      return allMoves ? solver.solveAllMoves(game, limits) : solver.solve(game, limits);
    }
  }

  private static String progress(long nodes, long nanos) {
    double seconds = nanos / 1e9;
    return String.format(
        Locale.ROOT,
        "Solving: %,d nodes in %.0f s, %,.0f a second",
        nodes,
        seconds,
        nodes / seconds);
  }

  private static String cells(List<Cell> cells) {
    return cells.isEmpty() ? "none" : Text.moves(cells);
  }
}
