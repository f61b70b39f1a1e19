package dev.hexbridge.cli;

import static java.util.Objects.requireNonNull;

import dev.hexbridge.answers.PuzzleAnswer;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.engine.Puzzle;
import dev.hexbridge.core.engine.Puzzle.Rating;
import dev.hexbridge.core.engine.PuzzleSetter;
import dev.hexbridge.core.notation.GameRecord;
import dev.hexbridge.core.notation.RecordFormat;
import dev.hexbridge.core.notation.Records;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.neural.Network;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "puzzles",
    description = "Write positions in which exactly one move wins, as SGF with the solutions.",
    sortOptions = false)
final class PuzzlesCommand implements Callable<Integer> {
  /** Puzzles under way for each job, so that a slow one at the head leaves no core idle. */
  private static final int AHEAD = 8;

  /** A small board has only so many puzzles: this many repeats in a row mean that it is spent. */
  private static final int MOST_REPEATS = 200;

  @Spec CommandSpec command = CommandSpec.create();

  @Option(
      names = {"-c", "--count"},
      paramLabel = "N",
      description = "How many, all different (default ${DEFAULT-VALUE}).")
  int count = 10;

  @Option(
      names = {"-s", "--size"},
      paramLabel = "N",
      description = "The board's side: 5 to 9, or 11 for endgames (default ${DEFAULT-VALUE}).")
  int side = PuzzleSetter.DEFAULT_SIDE;

  @Option(
      names = {"-d", "--difficulty"},
      paramLabel = "NAME",
      description = "easy, medium or hard (default ${DEFAULT-VALUE}).")
  String difficulty = Rating.DEFAULT.toString();

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The first puzzle's seed; the others count up from it (default: one is drawn).")
  @Nullable Long seed;

  @Option(names = "--json", description = "Print a line of JSON a puzzle, as the HTTP API answers.")
  boolean json;

  @Option(
      names = "--jobs",
      paramLabel = "N",
      description = "The puzzles worked on at once (default: one for each core).")
  int jobs = Runtime.getRuntime().availableProcessors();

  @Override
  public Integer call() throws InterruptedException, ExecutionException {
    LimitOptions.positive(count, "--count");
    LimitOptions.positive(jobs, "--jobs");
    PuzzleSetter.board(side);
    Rating rating = Rating.parse(difficulty);
    PuzzleSetter setter = new PuzzleSetter(Network.dial());
    ExecutorService workers = Executors.newFixedThreadPool(jobs);
    try (ProgressLine progress = new ProgressLine(command)) {
      Deque<Future<Puzzle>> underWay = new ArrayDeque<>();
      Set<Position> written = new HashSet<>();
      long nextSeed = seed == null ? PuzzleSetter.freshSeed() : seed;
      for (int repeats = 0; written.size() < count; ) {
        while (underWay.size() < Math.min((long) AHEAD * jobs, count - written.size())) {
          Limits limits = Limits.none().withSeed(nextSeed++).withCancellation(workers::isShutdown);
          underWay.add(workers.submit(() -> requireNonNull(setter.set(side, rating, limits))));
        }
        Puzzle puzzle = underWay.remove().get();
        if (written.add(puzzle.position())) {
          repeats = 0;
          progress.show("");
          command.commandLine().getOut().println(json ? asJson(puzzle) : asSgf(puzzle));
          progress.showOrLog(written.size() + " of " + count + " puzzles");
        } else if (++repeats == MOST_REPEATS) {
          throw new InvalidInputException(
              "Only %s different puzzles were found. Try a larger --size."
                  .formatted(written.size()));
        }
      }
    } finally {
      workers.shutdownNow();
    }
    return ExitCode.OK;
  }

  private static String asJson(Puzzle puzzle) {
    return JsonLines.write(PuzzleAnswer.of(puzzle));
  }

  /** The stones are set up at the root, so a viewer opens on the puzzle and steps into the line. */
  private static String asSgf(Puzzle puzzle) {
    Game game = Game.from(puzzle.position());
    for (Move move : puzzle.line()) {
      game = game.play(move);
    }
    String task =
        "Find the only winning move for %s. Difficulty: %s. Seed: %s."
            .formatted(puzzle.position().toMove(), puzzle.difficulty(), puzzle.seed());
    GameRecord record =
        GameRecord.of(game).withComments(Map.of(0, task, 1, "Every other move loses."));
    return Records.write(record, RecordFormat.SGF).strip();
  }
}
