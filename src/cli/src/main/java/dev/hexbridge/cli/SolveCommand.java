package dev.hexbridge.cli;

import dev.hexbridge.answers.SolveAnswer;
import dev.hexbridge.cli.BatchOptions.Layout;
import dev.hexbridge.cli.GameTask.Result;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.engine.ProofFile;
import dev.hexbridge.core.engine.Solution;
import dev.hexbridge.core.engine.Solver;
import dev.hexbridge.core.search.Limits;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "solve",
    description = "Prove who wins, or say unknown. It tries for a minute by default.",
    sortOptions = false)
final class SolveCommand implements Callable<Integer> {
  private static final Duration DEFAULT_TIME = Duration.ofMinutes(1);

  @Mixin PositionOptions position = new PositionOptions();

  @Option(
      names = {"-a", "--all-moves"},
      description = "Sort every empty cell into winning, losing or unknown.")
  boolean allMoves;

  @Option(
      names = {"-e", "--explain"},
      description = "Show why: a line of play, the cells that the win needs, and its connections.")
  boolean explain;

  @Mixin LimitOptions limitOptions = new LimitOptions();

  @Mixin ThreadOptions threadOptions = new ThreadOptions();

  @Option(
      names = "--memory-mib",
      paramLabel = "MIB",
      description = "The cap on the search's memory (default ${DEFAULT-VALUE}).")
  int memoryMib = Solver.DEFAULT_MEMORY_MIB;

  @Option(names = "--no-book", description = "Search even where the opening book has the answer.")
  boolean noBook;

  @Mixin ProofFileOption save = new ProofFileOption();

  @Mixin BatchOptions batch = new BatchOptions();

  @Override
  public Integer call() throws InterruptedException, IOException {
    Limits limits = limitOptions.limits(DEFAULT_TIME);
    long heapMib = Runtime.getRuntime().maxMemory() >> 20;
    if (memoryMib > heapMib * 3 / 4) {
      throw new InvalidInputException(
          "--memory-mib %s does not fit in Java's heap of %s MiB. Raise it: JAVA_OPTS=-Xmx%sm"
              .formatted(memoryMib, heapMib, memoryMib * 3L / 2));
    }
    Solver solver =
        threadOptions
            .lendTo(noBook ? new Solver().withoutBook() : new Solver())
            .withMemoryMib(memoryMib);
    batch.eachGameNeeds(threadOptions.threads, memoryMib);
    List<GivenGame> games = position.positions();
    try (ProofFile proofs = save.file == null ? null : ProofFile.open(save.file, memoryMib / 2)) {
      return solveEach(games, proofs == null ? solver : solver.withProofFile(proofs), limits);
    }
  }

  private int solveEach(List<GivenGame> games, Solver plain, Limits limits)
      throws InterruptedException {
    Solver solver = explain ? plain.explaining() : plain;
    // A batch has its own answer to Ctrl-C.
    try (StopOnInterrupt stop = games.size() == 1 ? new StopOnInterrupt() : null) {
      Limits stoppable = stop == null ? limits : stop.applyTo(limits);
      return batch.print(
          position,
          games,
          Layout.REPORT,
          (game, progress) -> solve(solver, game, stoppable, progress));
    }
  }

  private Result solve(Solver quiet, ChosenGame chosen, Limits limits, Consumer<String> progress) {
    long start = System.nanoTime();
    Solver solver =
        quiet.withProgress(nodes -> progress.accept(progress(nodes, System.nanoTime() - start)));
    Game game = chosen.game();
    Solution solution = allMoves ? solver.solveAllMoves(game, limits) : solver.solve(game, limits);
    return new Result(
        () -> Text.printed(out -> print(game, solution, out)),
        times -> SolveAnswer.of(solution, allMoves, chosen.situation(), times));
  }

  private void print(Game game, Solution solution, PrintWriter out) {
    out.println(Text.board(game) + "\n");
    out.println(
        solution.provenWinner() == null
            ? "winner   unknown"
            : "winner   " + solution.provenWinner() + " (" + solution.method() + ")");
    if (solution.move() != null) {
      out.println("move     " + solution.move());
    }
    if (allMoves) {
      out.println("winning  " + Text.movesOrNone(solution.winningMoves()));
      out.println("losing   " + Text.movesOrNone(solution.losingMoves()));
      out.println("unknown  " + Text.movesOrNone(solution.unknownMoves()));
    } else if (!solution.losingMoves().isEmpty()) {
      out.println("losing   " + Text.movesOrNone(solution.losingMoves()));
    }
    if (solution.explanation() != null) {
      ExplanationText.print(game.position(), solution.move(), solution.explanation(), out);
    }
    out.println(
        "search   " + Text.effort(solution.nodes(), solution.elapsed(), solution.stoppedBy()));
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
}
