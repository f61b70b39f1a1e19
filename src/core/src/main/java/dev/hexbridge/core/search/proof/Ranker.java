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

  // A number is a floor for the work of any move, plus a power of the odds against the result.
  private static final float PROOF_FLOOR = 1;
  private static final float PROOF_POWER = 0.7f;
  private static final float DISPROOF_FLOOR = 0.3f;
  private static final float DISPROOF_POWER = 0.7f;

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
    int count = 0;
    for (int move = candidates.first(); move < COUNT; move = candidates.after(move)) {
      logOdds[move] = model.logOdds(features.of(move));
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
      branches.add(
          move,
          PROOF_FLOOR + (float) Math.exp(-PROOF_POWER * odds),
          DISPROOF_FLOOR + (float) Math.exp(DISPROOF_POWER * odds));
    }
    return branches;
  }
}
