package dev.hexbridge.cli;

import static java.util.Objects.requireNonNull;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.engine.Engine;
import dev.hexbridge.core.engine.Level;
import dev.hexbridge.core.engine.Solver;
import dev.hexbridge.core.search.EvaluatorUnavailableException;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.SearchResult;
import dev.hexbridge.core.search.alphabeta.AlphaBeta;
import java.io.PrintWriter;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Seeded games and proofs with no clock, so any change of play changes a count. */
@Command(
    name = "bench",
    description = "Print node counts that change only when play does, and the speed.")
final class BenchCommand implements Runnable {
  private static final List<Integer> SIDES = List.of(7, 11, 14, 19);
  private static final List<Level> TURNS = List.of(Level.EXPERT, Level.HARD, Level.NORMAL);
  private static final int MOST_PLIES = 60;
  private static final int SOLVER_POSITIONS = 8;
  private static final int SOLVER_NODES = 500;
  private static final int MASTER_PLIES = 8;
  private static final int MASTER_NODES = 64;

  @Spec CommandSpec command = CommandSpec.create();

  @Option(
      names = "--depth",
      paramLabel = "PLIES",
      description = "How deep expert searches (default ${DEFAULT-VALUE}).")
  int depth = 8;

  @Option(
      names = "--only",
      paramLabel = "PART",
      description = "Run one part alone: levels, solver or master.")
  @Nullable Part only;

  enum Part {
    LEVELS,
    SOLVER,
    MASTER
  }

  @Override
  public void run() {
    LimitOptions.positive(depth, "--depth");
    command
        .commandLine()
        .getOut()
        .printf("%-6s %12s %8s %10s%n", "board", "nodes", "ms", "nodes/s");
    if (only == null || only == Part.LEVELS) {
      row("total", () -> sumOverBoards(size -> row(size.toString(), () -> playLevels(size))));
    }
    if (only == null || only == Part.SOLVER) {
      row("solver", () -> sumOverBoards(BenchCommand::solve));
    }
    if (only == null || only == Part.MASTER) {
      benchMaster();
    }
  }

  private static long sumOverBoards(ToLongFunction<Size> nodes) {
    return SIDES.stream().map(Size::square).mapToLong(nodes).sum();
  }

  private long playLevels(Size size) {
    Engine engine = new Engine();
    return play(
        size,
        MOST_PLIES,
        game -> {
          Level level = TURNS.get(game.plyCount() % TURNS.size());
          Limits limits = Limits.none().withSeed(game.plyCount());
          return level == Level.EXPERT
              ? AlphaBeta.deepening(game.position(), depth, limits)
              : engine.move(game, level, limits);
        });
  }

  /** Solves random games at stages where most can be solved, and some only just. */
  private static long solve(Size size) {
    Solver solver = new Solver().withoutBook();
    Random random = new Random(size.area());
    long nodes = 0;
    for (int round = 0; round < SOLVER_POSITIONS; round++) {
      List<Cell> cells = size.cells();
      Collections.shuffle(cells, random);
      Position position = Position.empty(size);
      for (Cell cell : cells.subList(0, size.area() * (size.width() + round) / 64)) {
        position = position.play(cell);
      }
      nodes += solver.solve(Game.from(position), Limits.ofNodes(SOLVER_NODES)).nodes();
    }
    return nodes;
  }

  private void benchMaster() {
    Engine engine;
    try {
      engine = new EngineOptions().engine(Level.MASTER);
    } catch (EvaluatorUnavailableException unavailable) {
      if (only == Part.MASTER) {
        throw unavailable;
      }
      command.commandLine().getErr().println("Skipped master. " + unavailable.getMessage());
      return;
    }
    row("master", () -> sumOverBoards(size -> playMaster(engine, size)));
  }

  private static long playMaster(Engine engine, Size size) {
    return play(
        size,
        MASTER_PLIES,
        game -> {
          // Master uses all the nodes that it is given, so that number must depend on its moves.
          int nodes = MASTER_NODES + Math.floorMod(game.position().rows().hashCode(), MASTER_NODES);
          return engine.move(game, Level.MASTER, Limits.ofNodes(nodes).withSeed(game.plyCount()));
        });
  }

  private static long play(Size size, int plies, Function<Game, SearchResult> player) {
    long nodes = 0;
    Game game = Game.start(size);
    while (!game.isOver() && game.plyCount() < plies) {
      SearchResult result = player.apply(game);
      nodes += result.nodes();
      game = game.play(requireNonNull(result.move()));
    }
    return nodes;
  }

  /** Does some work, and prints and returns its nodes. */
  private long row(String label, LongSupplier work) {
    long start = System.nanoTime();
    long nodes = work.getAsLong();
    double seconds = (System.nanoTime() - start) / 1e9;
    PrintWriter out = command.commandLine().getOut();
    out.printf(
        Locale.ROOT, "%-6s %12d %8.0f %10.0f%n", label, nodes, 1000 * seconds, nodes / seconds);
    return nodes;
  }
}
