package dev.hexbridge.bench;

import static java.util.Objects.requireNonNull;

import dev.hexbridge.cli.RecordFiles;
import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.engine.Difficulty;
import dev.hexbridge.core.engine.Engine;
import dev.hexbridge.core.engine.NumberedLevel;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.neural.Network;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Measures what docs/measurements.md reports of the numbered levels, apart from the matches. */
public final class DialChecks {
  private static final String USAGE =
      "Usage: (random | cost | bare) GAMES SIDE LEVEL..., or records POSITIONS LEVELS FILE...";

  private final Engine engine;
  private final Random random = new Random(1);

  private DialChecks(Engine engine) {
    this.engine = engine;
  }

  /** Takes a check's name and its arguments. */
  public static void main(String[] arguments) {
    if (arguments.length < 4) {
      System.err.println(USAGE);
      return;
    }
    int count = Integer.parseInt(arguments[1]);
    List<String> rest = List.of(arguments).subList(3, arguments.length);
    try (Network network = Network.dial()) {
      DialChecks checks = new DialChecks(new Engine().withDialNetwork(network));
      if (arguments[0].equals("records")) {
        checks.agreement(count, List.of(arguments[2].split(",", -1)), rest);
        return;
      }
      Size size = Size.square(Integer.parseInt(arguments[2]));
      for (String name : rest) {
        Difficulty level = Difficulty.parse(name);
        switch (arguments[0]) {
          case "random" -> checks.duel(level, "random moves", checks::randomStep, size, count);
          case "bare" ->
              checks.duel(level, "itself on bare boards", checks.bare(level), size, count);
          case "cost" -> checks.cost(level, size, count);
          default -> System.err.println(USAGE);
        }
      }
    }
  }

  private Move move(Game game, Difficulty level) {
    return requireNonNull(
        engine.move(game, level, Limits.none().withSeed(random.nextLong())).move());
  }

  private Game randomStep(Game game) {
    return MidGames.step(game, null, random);
  }

  /** A player who is shown the stones, but not which was the last. */
  private UnaryOperator<Game> bare(Difficulty level) {
    return game -> game.play(move(Game.from(game.position()), level));
  }

  private void duel(
      Difficulty level, String name, UnaryOperator<Game> rival, Size size, int games) {
    int wins = 0;
    for (int number = 0; number < games; number++) {
      Colour own = number % 2 == 0 ? Colour.RED : Colour.BLUE;
      Game game = randomStep(Game.start(size));
      while (!game.isOver()) {
        game = game.toMove() == own ? game.play(move(game, level)) : rival.apply(game);
      }
      wins += game.winner() == own ? 1 : 0;
    }
    System.out.printf("%s against %s on %s: %s of %s%n", level, name, size, wins, games);
  }

  /** Times the moves of a level's games against itself, once Java has compiled the search. */
  private void cost(Difficulty level, Size size, int games) {
    cpuMillis(new NumberedLevel(15), size, 20);
    double[] millis = cpuMillis(level, size, games).stream().mapToDouble(m -> m).sorted().toArray();
    System.out.printf(
        "%s on %s: mean %.2f ms, p99 %.2f ms of CPU, over %s moves%n",
        level,
        size,
        Arrays.stream(millis).average().orElseThrow(),
        millis[(int) Math.ceil(0.99 * millis.length) - 1],
        millis.length);
  }

  private List<Double> cpuMillis(Difficulty level, Size size, int games) {
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    List<Double> millis = new ArrayList<>();
    for (int number = 0; number < games; number++) {
      for (Game game = randomStep(Game.start(size)); !game.isOver(); ) {
        long before = threads.getCurrentThreadCpuTime();
        Move move = move(game, level);
        millis.add((threads.getCurrentThreadCpuTime() - before) / 1e6);
        game = game.play(move);
      }
    }
    return millis;
  }

  /** Counts how often each level plays the record's move, in evenly spread positions. */
  private void agreement(int most, List<String> levels, List<String> files) {
    List<Game> all = files.stream().flatMap(file -> afterEachStone(file).stream()).toList();
    int count = Math.min(most, all.size());
    List<Game> sample =
        IntStream.range(0, count).mapToObj(at -> all.get(at * all.size() / count)).toList();
    for (String name : levels) {
      Difficulty level = Difficulty.parse(name);
      long found =
          sample.stream()
              .filter(after -> move(requireNonNull(after.previous()), level).equals(played(after)))
              .count();
      System.out.printf("%s: %s of %s, %.1f%%%n", level, found, count, 100.0 * found / count);
    }
  }

  /** Leaves out the first two moves, which the pie rule decides. */
  private static List<Game> afterEachStone(String file) {
    return RecordFiles.read(file, null).game().history().stream()
        .filter(game -> game.plyCount() > 2 && played(game) instanceof Cell)
        .toList();
  }

  private static Move played(Game after) {
    return requireNonNull(after.lastPly()).move();
  }
}
