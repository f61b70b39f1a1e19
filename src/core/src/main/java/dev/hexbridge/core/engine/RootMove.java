package dev.hexbridge.core.engine;

import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.search.mcts.WinChance;
import java.util.List;

/**
 * A move that a search has weighed, which may be the swap.
 *
 * @param pv the move, and the play expected after it
 * @param winChance its player's chance after it
 * @param visits the work that it got
 */
record RootMove(List<Move> pv, WinChance winChance, int visits) {
  Move move() {
    return pv.getFirst();
  }
}
