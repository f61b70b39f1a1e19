package dev.hexbridge.core.engine;

import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.search.mcts.Outlook;
import java.util.List;

/**
 * A move that a {@link Study} has weighed, which may be the swap.
 *
 * @param pv the move, and the play expected after it
 * @param outlook its player's prospects after it
 * @param visits the work that it got
 */
record Option(List<Move> pv, Outlook outlook, int visits) {
  Move move() {
    return pv.get(0);
  }
}
