package dev.hexbridge.training;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.search.Evaluator;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.budget.Budget;
import dev.hexbridge.core.search.budget.SearchThreads;
import dev.hexbridge.core.search.mcts.Prediction;
import dev.hexbridge.core.search.mcts.TreeSearch;
import dev.hexbridge.core.tactics.Tactics;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;

/** A match of two networks with a few visits a move, cheap enough to draw a curve from. */
public final class Duel {
  /** A network, with the visits that it gets for a move. With none, it plays its first thought. */
  public record Side(Evaluator network, int visits) {
    Cell move(Position position, Tactics tactics, long seed) {
      if (visits == 0) {
        return Prediction.at(List.of(position), network, seed).getFirst().move();
      }
      TreeSearch search = new TreeSearch(network, tactics, SearchThreads.ONE, seed);
      search.deepen(position, 1, new Budget(Limits.ofNodes(visits), visits));
      return search.variations(position, 1).getFirst().move();
    }
  }

  private Duel() {}

  /**
   * Plays each opening from both sides, and returns the challenger's lead in Elo. The openings
   * depend only on the anchor.
   */
  public static double lead(Side challenger, Side anchor, Size size, int openingCount) {
    OpeningSampler openings = new OpeningSampler(anchor.network, new SplittableRandom(size.area()));
    List<Position> starts =
        openings.played(Collections.nCopies(openingCount, Position.empty(size)));
    int wins =
        starts.parallelStream()
            .mapToInt(start ->
                (starterWins(start, challenger, anchor) ? 1 : 0)
                    + (starterWins(start, anchor, challenger) ? 0 : 1))
            .sum();
    // Half a game each way keeps a clean sweep finite.
    return 400 * Math.log10((wins + 0.5) / (2 * openingCount - wins + 0.5));
  }

  private static boolean starterWins(Position start, Side starter, Side other) {
    Tactics tactics = new Tactics();
    Colour starters = start.toMove();
    Position position = start;
    while (position.connected() == null) {
      Side side = position.toMove() == starters ? starter : other;
      position = position.play(side.move(position, tactics, position.hashCode()));
    }
    return position.connected() == starters;
  }
}
