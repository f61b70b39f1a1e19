package dev.hexbridge.core.search.proof;

import static dev.hexbridge.core.tactics.Points.COUNT;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.tactics.Board;
import dev.hexbridge.core.tactics.Deduction;
import dev.hexbridge.core.tactics.Mustplay;
import dev.hexbridge.core.tactics.PointSet;

/** Picks a node's most promising moves, and turns the model's odds into their first numbers. */
final class Ranker {
  /** The rest are ranked if all of these lose. Most are ruled out by then. */
  private static final int MAX_BRANCHES = 16;

  // Each number starts as a power of the odds against its result. All of these were tuned by the
  // nodes needed for a set of positions, and the optimum is broad.
  private static final float PROOF_SCALE = 3;
  private static final float PROOF_POWER = 0.5f;
  private static final float DISPROOF_POWER = 0.25f;

  /** A move's odds against the best move's still count once its child has numbers of its own. */
  private static final float HANDICAP_POWER = 0.35f;

  private static final float MAX_HANDICAP_LOG_ODDS = 8;
  private static final float MAX_LOG_ODDS = 20;

  private final Deduction deduction;
  private final MoveFeatures features;
  private final OddsModel model = new OddsModel();
  private final float[] logOdds = new float[COUNT];
  private final int[] order = new int[COUNT];

  Ranker(Deduction deduction) {
    this.deduction = deduction;
    this.features = new MoveFeatures(deduction);
  }

  /** Ranks the moves of a board for which the deduction has just found no winner. */
  Branches rank(Board board, Colour mover, Mustplay mustplay) {
    PointSet candidates = deduction.candidates(board, mover, mustplay);
    features.prepare(board, mover, candidates);
    model.score(features, candidates, logOdds);
    int count = 0;
    for (int move = candidates.first(); move < COUNT; move = candidates.after(move)) {

      int place = count++;
      for (; place > 0 && logOdds[order[place - 1]] < logOdds[move]; place--) {
        order[place] = order[place - 1];
      }
      order[place] = move;
    }
    int kept = Math.min(count, MAX_BRANCHES);
    Branches branches = new Branches(kept);
    for (int place = 0; place < kept; place++) {
      int move = order[place];
      float odds = Math.max(-MAX_LOG_ODDS, Math.min(MAX_LOG_ODDS, logOdds[move]));
      float behind = Math.min(MAX_HANDICAP_LOG_ODDS, logOdds[order[0]] - logOdds[move]);
      branches.add(
          move,
          PROOF_SCALE * (float) Math.exp(-PROOF_POWER * odds),
          (float) Math.exp(DISPROOF_POWER * odds),
          (float) Math.exp(HANDICAP_POWER * behind));
    }
    return branches;
  }
}
