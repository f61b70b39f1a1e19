package dev.hexbridge.core.engine;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.engine.Review.GradedMove;
import dev.hexbridge.core.search.mcts.Outlook;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A turn beside the best that its player could have done.
 *
 * @param turn the turn
 * @param best its player's prospects before it
 * @param bestMove the move that keeps them, or null if the game was over
 * @param played its player's prospects after it
 */
record Judgement(Turn turn, Outlook best, @Nullable Move bestMove, Outlook played) {
  /**
   * Judges a game from its end, so that each move is seen in the light of the later ones, and each
   * loss is exactly the step from one probability to the next.
   */
  static List<Judgement> ofAll(List<Turn> turns, Study study) {
    List<Judgement> all = new ArrayList<>();
    Judgement next = null;
    for (int ply = turns.size() - 1; ply >= 0; ply--) {
      Turn turn = turns.get(ply);
      Outlook reply =
          next != null && turn.leadsTo(next.turn) ? next.best : study.outlook(turn.after());
      next =
          of(turn, turn.after().toMove() == turn.playerAfter() ? reply : reply.opposite(), study);
      all.add(next);
    }
    Collections.reverse(all);
    for (int ply = 1; ply < all.size(); ply++) {
      Judgement earlier = all.get(ply - 1);
      Judgement later = all.get(ply);
      // After any move in a lost position the opponent has a win, even if no search has seen it.
      if (earlier.played.equals(Outlook.LOST) && earlier.turn.leadsTo(later.turn)) {
        all.set(ply, new Judgement(later.turn, Outlook.WON, later.bestMove, later.played));
      }
    }
    return all;
  }

  private static Judgement of(Turn turn, Outlook played, Study study) {
    if (turn.before().isOver()) {
      return new Judgement(turn, played, null, played);
    }
    List<Option> options = study.options(turn.before(), 2);
    Option first = options.get(0);
    if (first.outlook().equals(Outlook.LOST)
        || (turn.before().opensUnderSwapRule()
            && played.equals(Outlook.LOST)
            && !first.outlook().equals(Outlook.WON))) {
      Move resistance = turn.move() instanceof Cell ? turn.move() : first.move();
      return new Judgement(turn, Outlook.LOST, resistance, Outlook.LOST);
    }
    for (Option option : options) {
      boolean same =
          option.move().equals(turn.move())
              || (Turn.isSwap(option.move()) && Turn.isSwap(turn.move()));
      if (!same && option.outlook().compareTo(played) > 0) {
        return new Judgement(turn, option.outlook(), option.move(), played);
      }
      if (!same) {
        break;
      }
    }
    return new Judgement(turn, played, turn.move(), played);
  }

  double loss() {
    return best.chance() - played.chance();
  }

  GradedMove graded(int ply) {
    Standing standing = new Standing(turn.playerAfter(), played);
    return new GradedMove(
        ply,
        turn.move(),
        turn.player(),
        standing.redWinProbability(),
        standing.provenWinner(),
        bestMove,
        loss(),
        Grade.of(loss()),
        best.equals(Outlook.WON) && played.equals(Outlook.LOST));
  }
}
