package dev.hexbridge.neural.training;

import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.search.Evaluator;
import dev.hexbridge.core.search.mcts.Glance;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A match of two networks with no search, cheap enough to draw the strength curve from. */
public final class Duel {
  private Duel() {}

  /** Plays each opening from both sides, and returns the first network's lead in Elo. */
  public static double lead(
      Evaluator first, Evaluator second, Size size, int openingCount, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    List<Position> openings =
        Stream.generate(() -> Openings.draw(size, first, random)).limit(openingCount).toList();
    int wins =
        starterWins(openings, first, second, random)
            + openingCount
            - starterWins(openings, second, first, random);
    // Half a game each way keeps a clean sweep finite.
    return 400 * Math.log10((wins + 0.5) / (2 * openingCount - wins + 0.5));
  }

  private static int starterWins(
      List<Position> openings, Evaluator starter, Evaluator other, SplittableRandom random) {
    int wins = 0;
    List<Position> games = openings;
    for (boolean starterMoves = true; !games.isEmpty(); starterMoves = !starterMoves) {
      List<Position> before = games;
      List<Glance> glances = Glance.at(before, starterMoves ? starter : other, random.nextLong());
      games =
          IntStream.range(0, before.size())
              .mapToObj(game -> before.get(game).play(glances.get(game).move()))
              .filter(position -> position.connected() == null)
              .toList();
      wins += starterMoves ? before.size() - games.size() : 0;
    }
    return wins;
  }
}
