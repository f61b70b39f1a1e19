package dev.hexbridge.bench;

import static java.util.Objects.requireNonNull;

import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.engine.Difficulty;
import dev.hexbridge.core.engine.Engine;
import dev.hexbridge.core.engine.Level;
import dev.hexbridge.core.engine.Puzzle;
import dev.hexbridge.core.engine.Puzzle.Rating;
import dev.hexbridge.core.engine.PuzzleSetter;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.neural.Network;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;

/** Measures what docs/measurements.md reports of puzzles: their cost, and who solves them. */
public final class PuzzleChecks {
  private static final int WARM_UP_PUZZLES = 10;
  private static final long EXPERT_NODES = 20_000;

  private PuzzleChecks() {}

  /** Takes the puzzles of each kind, the sides separated by commas, and any levels to try them. */
  public static void main(String[] arguments) {
    if (arguments.length < 2) {
      System.err.println("Usage: PUZZLES SIDE,... [LEVEL...]");
      return;
    }
    try (Network network = Network.dial()) {
      PuzzleSetter setter = new PuzzleSetter(network);
      Engine engine = new Engine().withDialNetwork(network);
      for (int seed = 1; seed <= WARM_UP_PUZZLES; seed++) {
        setter.set(PuzzleSetter.DEFAULT_SIDE, Rating.DEFAULT, Limits.none().withSeed(-seed));
      }
      for (String side : arguments[1].split(",", -1)) {
        for (Rating rating : Rating.values()) {
          List<Puzzle> puzzles =
              timed(setter, Integer.parseInt(side), rating, Integer.parseInt(arguments[0]));
          for (String level : List.of(arguments).subList(2, arguments.length)) {
            System.out.printf(
                "; %s solves %.0f%%",
                level, 100 * solved(puzzles, engine, Difficulty.parse(level)));
          }
          System.out.println();
        }
      }
    }
  }

  private static List<Puzzle> timed(PuzzleSetter setter, int side, Rating rating, int count) {
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    DoubleSummaryStatistics millis = new DoubleSummaryStatistics();
    List<Puzzle> puzzles = new ArrayList<>();
    for (int seed = 1; seed <= count; seed++) {
      long before = threads.getCurrentThreadCpuTime();
      puzzles.add(requireNonNull(setter.set(side, rating, Limits.none().withSeed(seed))));
      millis.accept((threads.getCurrentThreadCpuTime() - before) / 1e6);
    }
    System.out.printf(
        "%s %s: mean %.0f ms, most %.0f ms of CPU, %.0f stones, %s distinct",
        side,
        rating,
        millis.getAverage(),
        millis.getMax(),
        puzzles.stream().mapToInt(puzzle -> puzzle.position().stoneCount()).average().orElseThrow(),
        puzzles.stream().map(Puzzle::position).distinct().count());
    return puzzles;
  }

  /** The seeds are not those of the panel that graded the puzzles. */
  private static double solved(List<Puzzle> puzzles, Engine engine, Difficulty level) {
    Random random = new Random(1);
    Limits limits = level == Level.EXPERT ? Limits.ofNodes(EXPERT_NODES) : Limits.none();
    int solved = 0;
    for (Puzzle puzzle : puzzles) {
      Game game = Game.from(puzzle.position());
      Limits seeded = limits.withSeed(random.nextLong());
      solved += puzzle.solution().equals(engine.move(game, level, seeded).move()) ? 1 : 0;
    }
    return (double) solved / puzzles.size();
  }
}
