package dev.hexbridge.core.engine;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.engine.Review.GradedMove;
import dev.hexbridge.core.search.mcts.WinChance;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A move's evidence, weighed in the light of the later moves. Chances are its player's.
 *
 * @param evidence what the searches found
 * @param after the chance after it
 * @param loss what it gave away
 */
record MoveVerdict(MoveEvidence evidence, WinChance after, double loss) {
  /**
   * How much of a chance comes from the next move's. While nobody is blamed the true chance stays
   * level, so the later searches measure the same thing, and from nearer the end.
   */
  private static final double HINDSIGHT = 0.6;

  /** Weighs a game's moves, from its end. */
  static List<MoveVerdict> ofAll(List<MoveEvidence> moves) {
    List<MoveVerdict> all = new ArrayList<>();
    MoveVerdict next = null;
    for (int ply = moves.size() - 1; ply >= 0; ply--) {
      next = of(moves.get(ply), next);
      all.add(next);
    }
    Collections.reverse(all);
    return all;
  }

  static MoveVerdict of(MoveEvidence evidence, @Nullable MoveVerdict next) {
    WinChance after = inHindsight(evidence, next);
    double loss = suspectedLoss(evidence, after);
    // A loss of 1 rests on proofs.
    if (Grade.of(loss) != Grade.GOOD && loss < 1) {
      double confirmed = evidence.confirmedLoss();
      loss = Grade.of(confirmed) == Grade.GOOD ? 0 : Math.min(loss, confirmed);
    }
    return new MoveVerdict(evidence, after, loss);
  }

  /** Returns the loss if a deeper search should confirm it. */
  double suspectedLoss() {
    return suspectedLoss(evidence, after);
  }

  /** Returns the chance before the move. */
  WinChance before() {
    RootMove rival = evidence.rival();
    if (rival != null && rival.winChance().equals(WinChance.WON)) {
      return WinChance.WON;
    }
    if (evidence.isLostAnyway() || after.equals(WinChance.WON) || leavesTheStones()) {
      return after;
    }
    return WinChance.estimate(after.probability() + (Grade.of(loss) == Grade.GOOD ? 0 : loss));
  }

  /** Returns the move as a review shows it, with the blame from this verdict or another. */
  GradedMove graded(int ply, MoveVerdict blamed) {
    PlayedMove played = evidence.played;
    Colour player = played.playerAfter();
    List<Move> bestLine = blamed.bestLine();
    return new GradedMove(
        ply,
        played.move(),
        played.player(),
        after.redProbability(player),
        after.provenWinner(player),
        bestLine.isEmpty() ? null : bestLine.getFirst(),
        bestLine,
        blamed.loss,
        Grade.of(blamed.loss),
        blamed.loss == 1 && after.equals(WinChance.LOST));
  }

  private List<Move> bestLine() {
    RootMove rival = evidence.rival();
    if (evidence.played.before().isOver()) {
      return List.of();
    }
    boolean bettered = loss > 0 || evidence.played.move().concedes();
    return rival != null && bettered ? rival.pv() : evidence.line();
  }

  private boolean leavesTheStones() {
    return evidence.played.move().concedes() || evidence.played.before().isOver();
  }

  /** A move is cleared if its own search, or the game's later course, speaks for it. */
  private static double suspectedLoss(MoveEvidence evidence, WinChance after) {
    return evidence.shortfall(after.isProven() ? after : after.or(evidence.after()));
  }

  private static WinChance inHindsight(MoveEvidence evidence, @Nullable MoveVerdict next) {
    WinChance own = evidence.after();
    PlayedMove played = evidence.played;
    if (own.isProven() || next == null || !played.leadsTo(next.evidence.played)) {
      return own;
    }
    boolean samePlayer = next.evidence.played.player() == played.playerAfter();
    WinChance later = samePlayer ? next.before() : next.before().opposite();
    if (later.isProven() || played.isUnderPieRule()) {
      return later.isProven() ? later : own;
    }
    return WinChance.estimate(
        own.probability() + HINDSIGHT * (later.probability() - own.probability()));
  }
}
