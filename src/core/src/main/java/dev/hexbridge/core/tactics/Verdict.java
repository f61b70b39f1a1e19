package dev.hexbridge.core.tactics;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.distances.Distances;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a position, without the pie rule.
 *
 * @param winner who wins with best play, or null unless that is proven
 * @param moves the moves worth trying: one that wins if the mover is the winner, none if the mover
 *     has lost or a chain is complete, and otherwise some that include a win if there is any
 */
public record Verdict(@Nullable Colour winner, List<Cell> moves) {
  /** Copies the moves. */
  public Verdict {
    moves = List.copyOf(moves);
  }

  /**
   * Returns a proven win. A mover who wins completes the chain if one move does that.
   *
   * @param move the mover's winning move, or null if every move wins or none does
   */
  public static Verdict won(Position position, Colour winner, @Nullable Cell move) {
    if (winner != position.toMove()) {
      return new Verdict(winner, List.of());
    }
    List<Cell> gaps =
        new Distances(position.size())
            .path(position, winner).stream().filter(position::isEmpty).toList();
    if (move != null && gaps.size() > 1) {
      return new Verdict(winner, List.of(move));
    }
    return new Verdict(winner, gaps.isEmpty() ? gaps : gaps.subList(0, 1));
  }

  /** Returns the mover's winning move, or null unless one is proven. */
  public @Nullable Cell winningMove() {
    return winner == null || moves.isEmpty() ? null : moves.getFirst();
  }
}
