package dev.hexbridge.core.engine;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.search.StopReason;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What the {@link Solver} proved. While a swap is still possible, each player is named by the
 * colour held now. The three lists are in row order, and empty unless all moves were asked for; but
 * a search that was cut short lists the losing moves that it found.
 *
 * @param provenWinner who wins with best play, or null if no proof was found
 * @param move a winning move, if the mover has one and it is known
 * @param method how the winner was proven, or null if it was not
 * @param winningMoves the empty cells that are proven to win for the mover
 * @param losingMoves the empty cells that are proven to lose
 * @param unknownMoves the other empty cells
 * @param explanation why it is won, or null unless the solver is {@linkplain Solver#explaining
 *     explaining}
 * @param nodes the positions searched
 * @param elapsed the wall time used
 * @param stoppedBy {@code PROOF} if all that was asked is proven, else the limit that ended the
 *     search, or {@code DEPTH} if there was nothing more to try
 */
public record Solution(
    @Nullable Colour provenWinner,
    @Nullable Move move,
    @Nullable Method method,
    List<Cell> winningMoves,
    List<Cell> losingMoves,
    List<Cell> unknownMoves,
    @Nullable Explanation explanation,
    long nodes,
    Duration elapsed,
    StopReason stoppedBy) {

  /** How a winner was proven. */
  public enum Method {
    /** A chain is complete. */
    CONNECTED,
    /** By tactics and proof-number search. */
    SEARCH,
    /** By an earlier search, kept in the opening book. */
    BOOK,
    /** By the mirror pairing of a board that is not square. */
    PAIRING,
    /** A player could take over any winning strategy of the opponent, by a spare move or a swap. */
    STRATEGY_STEALING;

    /** Returns the name in lower case, with a hyphen between its words. */
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  /** Copies the lists. */
  public Solution {
    winningMoves = List.copyOf(winningMoves);
    losingMoves = List.copyOf(losingMoves);
    unknownMoves = List.copyOf(unknownMoves);
  }
}
