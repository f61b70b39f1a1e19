package dev.hexbridge.core.engine;

import static java.util.Objects.requireNonNull;

import dev.hexbridge.core.board.Action;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.board.Ply;
import java.util.List;

/**
 * One move of a game under review.
 *
 * @param before the game before it, with its player to move
 * @param move what was played
 * @param after the game after it, and before any stones that a record sets up next
 */
record Turn(Game before, Move move, Game after) {
  /** Lists a game's turns. One that holds a swap was played under the pie rule. */
  static List<Turn> of(Game game) {
    boolean swapped = game.plies().stream().anyMatch(ply -> isSwap(ply.move()));
    return game.withSwapRule(game.swapRule() || swapped).history().stream()
        .skip(1)
        .map(Turn::leadingTo)
        .toList();
  }

  static boolean isSwap(Move move) {
    return move instanceof Action action && action.isSwap();
  }

  Colour player() {
    return before.toMove();
  }

  /** Returns the colour that its player holds after it. */
  Colour playerAfter() {
    return move == Action.SWAP_SIDES ? player().opponent() : player();
  }

  /** Tells whether another turn starts where this one ends. */
  boolean leadsTo(Turn next) {
    return after.position().equals(next.before.position());
  }

  private static Turn leadingTo(Game after) {
    Game before = requireNonNull(after.previous());
    Ply ply = requireNonNull(after.lastPly());
    if (isSwap(ply.move())) {
      return new Turn(before, ply.move(), after);
    }
    // In a record the colours need not alternate.
    if (before.toMove() != ply.player()) {
      before = before.withPosition(before.position().withToMove(ply.player()));
    }
    return new Turn(before, ply.move(), before.play(ply.move()));
  }
}
