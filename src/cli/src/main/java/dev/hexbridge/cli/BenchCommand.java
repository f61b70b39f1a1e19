package dev.hexbridge.cli;

import static java.util.Objects.requireNonNull;

import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.engine.Engine;
import dev.hexbridge.core.engine.Level;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.SearchResult;
import dev.hexbridge.core.search.alphabeta.AlphaBeta;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The levels take turns in seeded games with no clock, so any change of play changes the count. */
@Command(
    name = "bench",
    description = "Print a node count that changes only when play does, and the speed.")
final class BenchCommand implements Runnable {
  private static final List<Integer> SIDES = List.of(7, 11, 14, 19);
  private static final List<Level> TURNS = List.of(Level.EXPERT, Level.HARD, Level.NORMAL);
  private static final int MOST_PLIES = 60;

  @Spec CommandSpec command = CommandSpec.create();

  @Option(
      names = "--depth",
      paramLabel = "PLIES",
      description = "How deep expert searches (default ${DEFAULT-VALUE}).")
  int depth = 8;

  private final Engine engine = new Engine();

  @Override
  public void run() {
    LimitOptions.positive(depth, "--depth");
    command
        .commandLine()
        .getOut()
        .printf("%-6s %12s %8s %10s%n", "board", "nodes", "ms", "nodes/s");
    long total = 0;
    long benchStart = System.nanoTime();
    for (int side : SIDES) {
      long start = System.nanoTime();
      long nodes = play(Size.square(side));
      print(Size.square(side).toString(), nodes, start);
      total += nodes;
    }
    print("total", total, benchStart);
  }

  private long play(Size size) {
    long nodes = 0;
    Game game = Game.start(size);
    while (!game.isOver() && game.plyCount() < MOST_PLIES) {
      Level level = TURNS.get(game.plyCount() % TURNS.size());
      Limits limits = Limits.none().withSeed(game.plyCount());
      SearchResult result =
          level == Level.EXPERT
              ? AlphaBeta.deepening(game.position(), depth, limits)
              : engine.move(game, level, limits);
      nodes += result.nodes();
      game = game.play(requireNonNull(result.move()));
    }
    return nodes;
  }

  private void print(String label, long nodes, long startNanos) {
    double seconds = (System.nanoTime() - startNanos) / 1e9;
    PrintWriter out = command.commandLine().getOut();
    out.printf(
        Locale.ROOT, "%-6s %12d %8.0f %10.0f%n", label, nodes, 1000 * seconds, nodes / seconds);
  }
}
