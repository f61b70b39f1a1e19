package dev.hexbridge.core.search.proof;

import static dev.hexbridge.core.tactics.Points.COUNT;
import static dev.hexbridge.core.tactics.Points.FIRST_EDGE;
import static dev.hexbridge.core.tactics.Points.LAST_EDGE;
import static java.util.Objects.requireNonNull;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.tactics.GraphBoard;
import dev.hexbridge.core.tactics.PointSet;
import dev.hexbridge.core.tactics.StaticAnalysis;
import dev.hexbridge.core.tactics.VcList;

/**
 * Describes a board and its candidate moves to the {@link OddsModel}, in numbers of about unit
 * size. Any change here needs the model to be trained again.
 */
public final class MoveFeatures {
  /** Stands for the last move at the root of a search. */
  public static final int NO_MOVE = -1;

  public static final int FOR_BOARD = 5 + 2 * ColourFeatures.FOR_BOARD;
  public static final int FOR_MOVE = 3 + MoveHistory.FEATURES + 2 * ColourFeatures.FOR_MOVE;

  private final float[] ofBoard = new float[FOR_BOARD];
  private final float[][] ofMove = new float[COUNT][FOR_MOVE];
  private final PointSet moves = new PointSet();
  private final ColourFeatures own;
  private final ColourFeatures opposing;
  private final StaticAnalysis analysis;
  private final MoveHistory history;

  MoveFeatures(StaticAnalysis analysis, MoveHistory history) {
    this.analysis = analysis;
    this.history = history;
    own = new ColourFeatures(analysis.own());
    opposing = new ColourFeatures(analysis.opposing());
  }

  /** Returns the moves that were last described. */
  public PointSet moves() {
    return moves;
  }

  /** Returns the board's features, in an array that the next board overwrites. */
  public float[] ofBoard() {
    return ofBoard;
  }

  /** Returns a move's features, in an array that the next board overwrites. */
  public float[] ofMove(int move) {
    return ofMove[move];
  }

  /** Describes a board for which the static analysis has just found no winner. */
  void describe(GraphBoard board, Colour mover, int lastMove, PointSet candidates) {
    moves.set(candidates);
    Colour opponent = mover.opponent();
    own.prepare(board.graph(mover), analysis.proofCache(board, mover), moves);
    opposing.prepare(board.graph(opponent), analysis.proofCache(board, opponent), moves);
    VcList threats = requireNonNull(analysis.opposing().between(FIRST_EDGE, LAST_EDGE));
    int at = 0;
    ofBoard[at++] = (float) Math.log(moves.count()) / 2;
    ofBoard[at++] = (float) Math.log(analysis.mustplay().count()) / 2;
    ofBoard[at++] = board.cells().count() / 64f;
    ofBoard[at++] = (float) Math.sqrt(threats.semiCount()) / 2;
    ofBoard[at++] = 2 * history.lead(mover);
    opposing.describeBoard(ofBoard, own.describeBoard(ofBoard, at));
    for (int move = moves.first(); move < COUNT; move = moves.after(move)) {
      float[] values = ofMove[move];
      values[0] = isKey(threats, move) ? 1 : 0;
      VcList toLast = lastMove == NO_MOVE ? null : opposing.toGroupOf(lastMove, move);
      values[1] = toLast == null || toLast.fullCount() == 0 ? 0 : 1;
      values[2] = toLast == null ? 0 : ColourFeatures.closeness(toLast);
      int end = opposing.describe(move, values, own.describe(move, values, 3));
      history.describe(board, mover, lastMove, move, values, end);
    }
  }

  private static boolean isKey(VcList semis, int move) {
    for (int index = 0; index < semis.semiCount(); index++) {
      if (semis.key(index) == move) {
        return true;
      }
    }
    return false;
  }
}
