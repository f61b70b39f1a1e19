package dev.hexbridge.cli;

import dev.hexbridge.answers.SearchTimes;
import dev.hexbridge.core.board.InvalidInputException;
import java.io.PrintWriter;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Runs a command's task on one game or many: a mixin. */
class BatchOptions {
  /** What master's search holds at most, with room for the collector. */
  static final int SEARCH_MIB = 80;

  /** What a task's results are printed as. */
  enum Layout {
    /** Text for people, under a heading for each game. */
    REPORT("txt"),
    SGF("sgf"),
    LINE("txt"),
    JSON("json");

    final String extension;

    Layout(String extension) {
      this.extension = extension;
    }
  }

  @Spec(Spec.Target.MIXEE)
  CommandSpec command = CommandSpec.create();

  @Option(names = "--json", description = "Print a line of JSON a game, as the HTTP API answers.")
  boolean json;

  @Option(
      names = "--jobs",
      paramLabel = "N",
      description = "The games worked on at once (default: enough to use every core).")
  @Nullable Integer jobs;

  private int threadsEach = 1;
  private int mibEach = SEARCH_MIB;

  /** Says what one game's work needs, which limits how many are worked on at once. */
  void eachGameNeeds(int threads, int mib) {
    threadsEach = Math.max(1, threads);
    mibEach = Math.max(1, mib);
  }

  /** Prints each game's result, and returns the exit status. */
  int print(PositionOptions position, List<GivenGame> games, Layout usual, GameTask task)
      throws InterruptedException {
    Layout layout = json ? Layout.JSON : usual;
    PrintWriter out = command.commandLine().getOut();
    boolean headed = layout == Layout.REPORT && games.size() > 1;
    BiConsumer<GivenGame, String> print =
        (game, result) ->
            out.println(headed ? "== " + game.label() + "\n" + result + "\n" : result);
    return run(position, games, layout, task, print, () -> {});
  }

  /**
   * Hands over each game's result in order, and returns the exit status.
   *
   * @param atEnd runs after the last result, even if the program is interrupted
   */
  int run(
      PositionOptions position,
      List<GivenGame> games,
      Layout layout,
      GameTask task,
      BiConsumer<GivenGame, String> results,
      Runnable atEnd)
      throws InterruptedException {
    int atOnce = jobCount(games.size());
    SavedResults saved = saved(position, layout);
    Worker worker = new Worker(layout, task, saved);
    if (games.size() == 1) {
      GivenGame game = games.getFirst();
      String result;
      try (ProgressLine line = new ProgressLine(command)) {
        result = worker.resultOf(game, position.choose(game, game.read()), line::showOrLog);
      }
      results.accept(game, result);
      atEnd.run();
      return ExitCode.OK;
    }
    BiConsumer<GivenGame, InvalidInputException> faults =
        (game, fault) -> {
          command.commandLine().getErr().println("hexbridge: " + game.describe(fault));
          if (json) {
            String line = JsonLines.failure(game, String.valueOf(fault.getMessage()));
            command.commandLine().getOut().println(line);
          }
        };
    Batch batch = new Batch(command, games, results, faults, atEnd);
    boolean allGood =
        batch.run(
            atOnce,
            game -> worker.resultOf(game, position.choose(game, game.reader().get()), text -> {}));
    return allGood ? ExitCode.OK : ExitCode.USAGE;
  }

  private int jobCount(int games) {
    Runtime runtime = Runtime.getRuntime();
    long fitting = Math.max(1, (runtime.maxMemory() >> 20) * 3 / 4 / mibEach);
    if (jobs == null) {
      return (int) Math.min(fitting, Math.max(1, runtime.availableProcessors() / threadsEach));
    }
    if (Math.min(LimitOptions.positive(jobs, "--jobs"), games) > fitting) {
      throw new InvalidInputException(
          "Java's heap has room for %s jobs, not %s. Raise it: JAVA_OPTS=-Xmx%sm"
              .formatted(fitting, jobs, 3L * jobs * mibEach / 2));
    }
    return Math.min(jobs, games);
  }

  /** Returns where results are kept, or null. */
  @Nullable SavedResults saved(PositionOptions position, Layout layout) {
    return null;
  }

  private record Worker(Layout layout, GameTask task, @Nullable SavedResults saved) {
    String resultOf(GivenGame given, ChosenGame game, Consumer<String> progress) {
      Supplier<String> work =
          () -> {
            if (layout != Layout.JSON) {
              return task.run(game, progress).text().get().stripTrailing();
            }
            SearchTimes times = JsonLines.startClocks();
            return JsonLines.answer(given, task.run(game, progress).answer().apply(times));
          };
      return saved == null ? work.get() : saved.resultOf(given, game, work);
    }
  }
}
