package dev.hexbridge.bench;

import static java.util.Objects.requireNonNull;

import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.engine.Engine;
import dev.hexbridge.core.engine.Explanation;
import dev.hexbridge.core.engine.NumberedLevel;
import dev.hexbridge.core.engine.Solver;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.neural.Network;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** Measures what docs/measurements.md reports of explanations: what they add to a solve. */
public final class ExplanationChecks {
  private static final NumberedLevel PLAYER = new NumberedLevel(12);
  private static final Solver SOLVER = new Solver().withoutBook();
  private static final Limits WITHIN_REACH = Limits.ofNodes(500);

  private ExplanationChecks() {}

  /** Takes the number of games, and the sides. */
  public static void main(String[] arguments) {
    if (arguments.length < 2) {
      System.err.println("Usage: GAMES SIDE...");
      return;
    }
    try (Network network = Network.dial()) {
      Engine engine = new Engine().withDialNetwork(network);
      for (String side : List.of(arguments).subList(1, arguments.length)) {
        List<Game> games = new ArrayList<>();
        for (int seed = 1; seed <= Integer.parseInt(arguments[0]); seed++) {
          games.add(earliestInReach(engine, Size.square(Integer.parseInt(side)), seed));
        }
        System.out.println(side + ": " + timed(games));
      }
    }
  }

  /** Plays a game, and goes back from its end for as long as the positions are quickly solved. */
  private static Game earliestInReach(Engine engine, Size size, long seed) {
    Game game = Game.start(size);
    while (!game.isOver()) {
      game =
          game.play(requireNonNull(engine.move(game, PLAYER, Limits.none().withSeed(seed)).move()));
    }
    while (game.plyCount() > 1
        && SOLVER.solve(requireNonNull(game.previous()), WITHIN_REACH).provenWinner() != null) {
      game = requireNonNull(game.previous());
    }
    return game;
  }

  private static String timed(List<Game> games) {
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    DoubleSummaryStatistics plain = new DoubleSummaryStatistics();
    DoubleSummaryStatistics explained = new DoubleSummaryStatistics();
    int lines = 0;
    for (Game game : games) {
      long start = threads.getCurrentThreadCpuTime();
      SOLVER.solve(game, Limits.none());
      long between = threads.getCurrentThreadCpuTime();
      Explanation why = SOLVER.explaining().solve(game, Limits.none()).explanation();
      explained.accept((threads.getCurrentThreadCpuTime() - between) / 1e6);
      plain.accept((between - start) / 1e6);
      lines += requireNonNull(why).line() == null ? 0 : 1;
    }
    return "solve %.0f ms, explained %.0f ms, most %.0f ms of CPU; %s lines of %s"
        .formatted(
            plain.getAverage(), explained.getAverage(), explained.getMax(), lines, games.size());
  }
}
