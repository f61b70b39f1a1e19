package dev.hexbridge.core.engine;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.search.StopReason;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the {@link Analyst} makes of a position. While a swap is still possible, each player is
 * named by the colour held now.
 *
 * @param redWinProbability red's chances; 0 or 1 only when the way to win is known
 * @param provenWinner who wins with best play, or null unless that is proven
 * @param candidates the best moves, the best first; none in a finished game
 * @param policy for each empty cell, row by row, how likely the network thinks it the best move
 *     before any search; empty in a finished game
 * @param swapMap from {@link Analyst#analyze} on the empty board, every first move, row by row;
 *     else empty
 * @param nodes the positions visited
 * @param elapsed the wall time used
 * @param stoppedBy why the search ended, or null in a report of progress
 */
public record Analysis(
    double redWinProbability,
    @Nullable Colour provenWinner,
    List<Candidate> candidates,
    Map<Cell, Double> policy,
    Map<Cell, FirstMove> swapMap,
    long nodes,
    Duration elapsed,
    @Nullable StopReason stoppedBy) {

  /**
   * A move worth considering.
   *
   * @param move a cell, or the swap
   * @param redWinProbability red's chances after it
   * @param provenWinner who wins after it, or null unless that is proven
   * @param visits the work that it got
   * @param pv the line expected, starting with the move
   */
  public record Candidate(
      Move move,
      double redWinProbability,
      @Nullable Colour provenWinner,
      long visits,
      List<Move> pv) {
    /** Copies the line. */
    public Candidate {
      pv = List.copyOf(pv);
    }
  }

  /**
   * What a first stone is worth if it is not swapped. Under the pie rule its player gets the worse
   * of the two colours' chances, so the fairest first moves are those nearest to one half.
   *
   * @param redWinProbability red's chances after it; 0 or 1 only when that is proven
   * @param provenWinner who wins after it, or null unless that is proven
   */
  public record FirstMove(double redWinProbability, @Nullable Colour provenWinner) {}

  /** Copies the collections. */
  public Analysis {
    candidates = List.copyOf(candidates);
    policy = Collections.unmodifiableMap(new LinkedHashMap<>(policy));
    swapMap = Collections.unmodifiableMap(new LinkedHashMap<>(swapMap));
  }
}
