package dev.hexbridge.core.search;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Move;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A chosen move and what the search learnt. While a swap is still possible, each player is named by
 * the colour held before the move.
 *
 * @param move the move to play, or null if the game is over
 * @param pv the line expected, starting with the move
 * @param depth the plies searched in full or, for a tree search, the length of its main line
 * @param nodes the positions visited
 * @param elapsed the wall time used
 * @param redWinProbability red's chances, or null where the level gives no estimate
 * @param provenWinner who wins with best play, or null unless that is proven
 * @param stoppedBy why the search ended
 */
public record SearchResult(
    @Nullable Move move,
    List<Move> pv,
    int depth,
    long nodes,
    Duration elapsed,
    @Nullable Double redWinProbability,
    @Nullable Colour provenWinner,
    StopReason stoppedBy) {

  /** Copies the line. */
  public SearchResult {
    pv = List.copyOf(pv);
  }
}
