package dev.hexbridge.bench;

import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.engine.Engine;
import dev.hexbridge.core.engine.Level;
import dev.hexbridge.core.search.Evaluator;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.mcts.Prediction;
import dev.hexbridge.training.Duel;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Measures the master level where no solver knows the answer. */
final class NetworkChecks {
  private static final Size SIZE = Size.square(11);

  private NetworkChecks() {}

  /** Compares two networks' opinions, and lets them play. */
  static void precision(Evaluator shipped, Evaluator other, int count) {
    CasualGames games = new CasualGames(shipped);
    List<Position> positions =
        Stream.generate(() -> games.nextPosition(SIZE).position()).limit(count).toList();
    List<Prediction> ours = Prediction.at(positions, shipped, 1);
    List<Prediction> theirs = Prediction.at(positions, other, 1);
    int sameMoves = 0;
    double chanceGap = 0;
    for (int at = 0; at < count; at++) {
      sameMoves += ours.get(at).move().equals(theirs.get(at).move()) ? 1 : 0;
      chanceGap += Math.abs(ours.get(at).value() - theirs.get(at).value()) / 2;
    }
    System.out.printf(
        "Same move in %d of %d; chances differ by %.4f on average; %+.0f Elo in %d games.%n",
        sameMoves,
        count,
        chanceGap / count,
        Duel.lead(new Duel.Side(shipped, 0), new Duel.Side(other, 0), SIZE, count),
        2 * count);
  }

  /** Measures by how much answers overrun their time, after a warm-up. */
  static void punctuality(Evaluator network, int count) {
    CasualGames games = new CasualGames(network);
    Engine engine = new Engine(network);
    for (int side : new int[] {7, 11, 13, 19, 32}) {
      List<Game> history = games.next(Size.square(side)).withSwapRule(true).history();
      engine.move(history.get(3), Level.MASTER, Limits.ofMillis(500));
      for (int millis : new int[] {10, 100}) {
        double[] overruns = new double[count];
        for (int run = 0; run < count; run++) {
          Game game = history.get(run * (history.size() - 1) / count);
          long start = System.nanoTime();
          engine.move(game, Level.MASTER, Limits.ofMillis(millis));
          overruns[run] = (System.nanoTime() - start) / 1e6 - millis;
        }
        Arrays.sort(overruns);
        System.out.printf(
            "%dx%d at %d ms: p99 %+.1f ms, worst %+.1f ms%n",
            side, side, millis, overruns[(count - 1) * 99 / 100], overruns[count - 1]);
      }
    }
  }
}
