package dev.hexbridge.bench;

import static java.util.Objects.requireNonNull;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.engine.Engine;
import dev.hexbridge.core.engine.Level;
import dev.hexbridge.core.search.Evaluator;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.SearchResult;
import dev.hexbridge.core.search.mcts.Glance;
import dev.hexbridge.neural.training.Duel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Measures the master level where no solver knows the answer. */
final class NetworkChecks {
  private static final Size SIZE = Size.square(11);
  private static final int CALIBRATION_NODES = 100;

  private record Forecast(double chance, boolean cameTrue) {}

  private NetworkChecks() {}

  /** Plays master against itself, and compares the favourite's stated chances with the results. */
  static void calibration(Evaluator network, int count) {
    CasualGames games = new CasualGames(network);
    Engine engine = new Engine(network);
    List<Forecast> forecasts = new ArrayList<>();
    for (int played = 0; played < count; played++) {
      Game game = games.next(SIZE).history().get(2);
      List<Double> redChances = new ArrayList<>();
      Colour winner = null;
      while (winner == null) {
        Limits limits = Limits.ofNodes(CALIBRATION_NODES).withSeed(played);
        SearchResult result = engine.move(game, Level.MASTER, limits);
        winner = result.provenWinner();
        if (winner == null) {
          redChances.add(requireNonNull(result.redWinProbability()));
          game = game.play(requireNonNull(result.move()));
        }
      }
      for (double red : redChances) {
        forecasts.add(new Forecast(Math.max(red, 1 - red), (red > 0.5) == (winner == Colour.RED)));
      }
    }
    for (int tenths = 5; tenths < 10; tenths++) {
      int band = tenths;
      List<Forecast> inBand =
          forecasts.stream().filter(f -> (int) (10 * f.chance) == band).toList();
      System.out.printf(
          "predicted %.3f, actual %.3f, %d positions%n",
          inBand.stream().mapToDouble(Forecast::chance).average().orElse(0),
          inBand.stream().mapToInt(f -> f.cameTrue ? 1 : 0).average().orElse(0),
          inBand.size());
    }
  }

  /** Compares two networks' opinions, and lets them play. */
  static void precision(Evaluator shipped, Evaluator other, int count) {
    CasualGames games = new CasualGames(shipped);
    List<Position> positions =
        Stream.generate(() -> games.nextPosition(SIZE).position()).limit(count).toList();
    List<Glance> ours = Glance.at(positions, shipped, 1);
    List<Glance> theirs = Glance.at(positions, other, 1);
    int sameMoves = 0;
    double chanceGap = 0;
    for (int at = 0; at < count; at++) {
      sameMoves += ours.get(at).move().equals(theirs.get(at).move()) ? 1 : 0;
      chanceGap += Math.abs(ours.get(at).value() - theirs.get(at).value()) / 2;
    }
    System.out.printf(
        "Same move in %d of %d; chances differ by %.4f on average; %+.0f Elo in %d games.%n",
        sameMoves, count, chanceGap / count, Duel.lead(shipped, other, SIZE, count, 1), 2 * count);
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
