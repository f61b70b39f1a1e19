package dev.hexbridge.bench;

import static java.util.Objects.requireNonNull;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.engine.Engine;
import dev.hexbridge.core.engine.EngineSession;
import dev.hexbridge.core.engine.Level;
import dev.hexbridge.core.search.Evaluator;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.SearchResult;
import dev.hexbridge.core.search.mcts.WinChance;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Plays master against itself, and compares the favourite's stated chances with the results. */
final class CalibrationCheck {
  private static final int NODES = 100;

  private record Forecast(WinChance chance, boolean cameTrue) {
    double lossIfScaled(double factor) {
      return Math.log1p(Math.exp((cameTrue ? -factor : factor) * chance.logOdds()));
    }
  }

  private CalibrationCheck() {}

  static void check(Evaluator network, Size size, int count) {
    CasualGames games = new CasualGames(network);
    List<Forecast> forecasts = new ArrayList<>();
    for (int played = 0; played < count; played++) {
      forecasts.addAll(play(network, games.next(size).history().get(2), played));
    }
    for (int tenths = 5; tenths < 10; tenths++) {
      int band = tenths;
      List<Forecast> inBand =
          forecasts.stream().filter(f -> (int) (10 * f.chance.probability()) == band).toList();
      System.out.printf(
          "predicted %.3f, actual %.3f, %d positions%n",
          inBand.stream().mapToDouble(f -> f.chance.probability()).average().orElse(0),
          inBand.stream().mapToInt(f -> f.cameTrue ? 1 : 0).average().orElse(0),
          inBand.size());
    }
    double best =
        IntStream.rangeClosed(20, 500)
            .mapToObj(percent -> percent / 100.0)
            .min(
                Comparator.comparingDouble(
                    factor -> forecasts.stream().mapToDouble(f -> f.lossIfScaled(factor)).sum()))
            .orElseThrow();
    double stated = network.calibration(size);
    System.out.printf("The network's factor is %.2f; %.2f fits best.%n", stated, stated * best);
  }

  /** Returns a forecast for each position that was not yet proven. */
  private static List<Forecast> play(Evaluator network, Game opening, long seed) {
    EngineSession engine = new Engine(network).newSession();
    List<WinChance> redChances = new ArrayList<>();
    for (Game game = opening; ; ) {
      SearchResult result = engine.move(game, Level.MASTER, Limits.ofNodes(NODES).withSeed(seed));
      if (result.provenWinner() != null) {
        boolean redWon = result.provenWinner() == Colour.RED;
        return redChances.stream()
            .map(red -> new Forecast(red.or(red.opposite()), (red.logOdds() > 0) == redWon))
            .toList();
      }
      redChances.add(new WinChance(requireNonNull(result.redWinProbability())));
      game = game.play(requireNonNull(result.move()));
    }
  }
}
