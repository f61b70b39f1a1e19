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
record PlayedMove(Game before, Move move, Game after) {
  /** Lists a game's moves. */
  static List<PlayedMove> of(Game game) {
    return game.history().stream().skip(1).limit(count(game)).map(PlayedMove::leadingTo).toList();
  }

  /** Counts them. A forfeit is not one: nobody chose it. */
  static int count(Game game) {
    Ply last = game.lastPly();
    return game.plyCount() - (last != null && last.move() == Action.FORFEIT ? 1 : 0);
  }

  PlayedMove underPieRule() {
    return new PlayedMove(before.withSwapRule(true), move, after.withSwapRule(true));
  }

  Colour player() {
    return before.toMove();
  }

  /** Returns the colour that its player holds after it. */
  Colour playerAfter() {
    return move == Action.SWAP_SIDES ? player().opponent() : player();
  }

  /** Tells whether it is one of the two moves that the pie rule bears on. */
  boolean isUnderPieRule() {
    return before.opensUnderSwapRule() || before.canSwap();
  }

  /** Tells whether another move starts where this one ends. */
  boolean leadsTo(PlayedMove next) {
    return after.position().equals(next.before.position());
  }

  private static PlayedMove leadingTo(Game after) {
    Game before = requireNonNull(after.previous());
    Ply ply = requireNonNull(after.lastPly());
    if (ply.move().isSwap()) {
      return new PlayedMove(before, ply.move(), after);
    }
    // In a record the colours need not alternate.
    if (before.toMove() != ply.player()) {
      before = before.withPosition(before.position().withToMove(ply.player()));
    }
    return new PlayedMove(before, ply.move(), before.play(ply.move()));
  }
}
