package dev.hexbridge.core.search.proof;

import static dev.hexbridge.core.tactics.Points.COUNT;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.tactics.GraphBoard;
import dev.hexbridge.core.tactics.Mustplay;
import dev.hexbridge.core.tactics.PointSet;
import dev.hexbridge.core.tactics.StaticAnalysis;

/** Picks a node's most promising moves, and turns the model's odds into their first numbers. */
public final class MoveOrdering {
  /** The rest are ranked if all of these lose. Most are ruled out by then. */
  private static final int MAX_CHILDREN = 16;

  // Each number starts as a power of the odds against its result. All of these were tuned by the
  // nodes needed for a set of positions, and the optimum is broad.
  private static final float PROOF_SCALE = 2.4f;
  private static final float PROOF_POWER = 0.365f;
  private static final float DISPROOF_POWER = 0.215f;

  /** A move's odds against the best move's still count once its child has numbers of its own. */
  private static final float HANDICAP_POWER = 0.4f;

  private static final float MAX_LOG_ODDS = 20;

  private final StaticAnalysis analysis;
  private final MoveFeatures features;
  private final OddsModel model = new OddsModel();
  private final float[] logOdds = new float[COUNT];
  private final int[] order = new int[COUNT];

  /** Makes an ordering that has no search to learn from. */
  public MoveOrdering(StaticAnalysis analysis) {
    this(analysis, new MoveHistory());
  }

  MoveOrdering(StaticAnalysis analysis, MoveHistory history) {
    this.analysis = analysis;
    this.features = new MoveFeatures(analysis, history);
  }

  /** Returns what the model saw of the board that was last ranked. */
  MoveFeatures features() {
    return features;
  }

  /** Ranks the moves of a board for which the static analysis has just found no winner. */
  public DfpnChildren rank(GraphBoard board, Colour mover, int lastMove, Mustplay mustplay) {
    PointSet candidates = analysis.candidates(board, mover, mustplay);
    features.describe(board, mover, lastMove, candidates);
    model.score(features, logOdds);
    int count = 0;
    for (int move = candidates.first(); move < COUNT; move = candidates.after(move)) {
      int place = count++;
      for (; place > 0 && logOdds[order[place - 1]] < logOdds[move]; place--) {
        order[place] = order[place - 1];
      }
      order[place] = move;
    }
    int kept = Math.min(count, MAX_CHILDREN);
    DfpnChildren children = new DfpnChildren(kept);
    for (int place = 0; place < kept; place++) {
      int move = order[place];
      float odds = Math.clamp(logOdds[move], -MAX_LOG_ODDS, MAX_LOG_ODDS);
      children.add(
          move,
          PROOF_SCALE * (float) Math.exp(-PROOF_POWER * odds),
          (float) Math.exp(DISPROOF_POWER * odds),
          (float) Math.exp(-HANDICAP_POWER * odds));
    }
    return children;
  }
}
