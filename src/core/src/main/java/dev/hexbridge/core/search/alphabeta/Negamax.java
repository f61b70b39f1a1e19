package dev.hexbridge.core.search.alphabeta;

import static dev.hexbridge.core.search.alphabeta.BitboardGeometry.NONE;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.search.budget.Budget;
import java.util.ArrayList;
import java.util.List;

/**
 * Principal variation search below the root.
 *
 * <p>A full search returns the minimax value. A selective one skips and shortens unlikely lines;
 * wherever it skips a move it scores the node as an estimate at worst, so its proofs are real too.
 */
final class Negamax {
  private static final int LEAST_WIDTH = 6;
  private static final int WIDTH_PER_PLY = 2;
  private static final int UNREDUCED_MOVES = 3;
  private static final int REDUCTION = 2;
  private static final int FUTILITY_DEPTH = 2;
  private static final int FUTILITY_MARGIN = 60;

  private final SearchBoard board;
  private final StaticEvaluation evaluation;
  private final Budget budget;
  private final boolean selective;
  private final TranspositionTable table = new TranspositionTable();
  private final List<MovePicker> pickers = new ArrayList<>();
  private final int[][] history;

  Negamax(SearchBoard board, StaticEvaluation evaluation, Budget budget, boolean selective) {
    this.board = board;
    this.evaluation = evaluation;
    this.budget = budget;
    this.selective = selective;
    history = new int[2][board.geometry.bits];
  }

  /** Returns the mover's score after a move, which means nothing once the budget has run out. */
  int scoreMove(int move, int depth, int alpha, int beta, int ply) {
    board.play(move);
    int score = -search(move, depth - 1, -beta, -alpha, ply + 1);
    board.undo(move);
    return score;
  }

  /**
   * Scores a move that is expected to be no better than the best so far: first by a cheap test, and
   * exactly only if it passes.
   */
  int scoreLaterMove(int move, int rank, int depth, int alpha, int beta, int ply) {
    boolean reduce = selective && depth > REDUCTION && rank >= UNREDUCED_MOVES;
    int score = reduce ? scoreMove(move, depth - REDUCTION, alpha, alpha + 1, ply) : Score.INFINITE;
    if (score > alpha && depth > 1 && beta > alpha + 1) {
      score = scoreMove(move, depth, alpha, alpha + 1, ply);
      return score > alpha && score < beta ? scoreMove(move, depth, alpha, beta, ply) : score;
    }
    return score > alpha ? scoreMove(move, depth, alpha, beta, ply) : score;
  }

  /** Appends a move and the line that the table expects to follow it. */
  void followLine(int move, int plies, List<Integer> line) {
    line.add(move);
    if (move == board.winningCell(board.toMove()) || plies == 1) {
      return;
    }
    board.play(move);
    int reply = board.winningCell(board.toMove());
    reply = reply != NONE ? reply : board.winningCell(board.toMove().opponent());
    reply = reply != NONE ? reply : TranspositionTable.move(table.find(board.key()));
    if (reply != NONE && board.isEmpty(reply)) {
      followLine(reply, plies - 1, line);
    }
    board.undo(move);
  }

  private int search(int lastMove, int depth, int alpha, int beta, int ply) {
    if (!budget.tryNode()) {
      return 0;
    }
    // 1. A chain that is one stone short leaves no choice.
    Colour mover = board.toMove();
    if (board.winningCell(mover) != NONE) {
      return Score.winAt(ply + 1);
    }
    int threats = board.countWinningCells(mover.opponent());
    if (threats > 1) {
      return -Score.winAt(ply + 2);
    }
    if (threats == 1 && (depth > 0 || selective)) {
      return scoreMove(board.winningCell(mover.opponent()), depth, alpha, beta, ply);
    }

    // 2. At the horizon, evaluate; but a bridge just broken into can still be saved.
    int savingReply = board.savingReply(lastMove);
    if (depth <= 0) {
      int score = evaluation.score();
      return selective && savingReply != NONE && score < beta && depth == 0
          ? Math.max(score, scoreMove(savingReply, depth, Math.max(alpha, score), beta, ply))
          : score;
    }

    // 3. Use what an earlier visit found.
    long entry = table.find(board.key());
    int known = Score.sooner(TranspositionTable.score(entry), -ply);
    if (TranspositionTable.settles(entry, known, depth, alpha, beta)) {
      return known;
    }

    // 4. Near the horizon, a clear lead will last: an extra stone never hurts in Hex.
    if (selective && beta == alpha + 1 && depth <= FUTILITY_DEPTH) {
      int lead = Score.estimate(evaluation.score() - FUTILITY_MARGIN * depth);
      if (lead >= beta) {
        return lead;
      }
    }

    // 5. Try the moves.
    MovePicker picker = picker(ply);
    picker.start(board.empty, TranspositionTable.move(entry), savingReply);
    int[] sideHistory = history[ply % 2];
    int width = selective ? LEAST_WIDTH + WIDTH_PER_PLY * depth : Integer.MAX_VALUE;
    int best = -Score.INFINITE;
    int bestMove = NONE;
    for (int rank = 0; best < beta; rank++) {
      int move = picker.next(sideHistory);
      if (move == NONE) {
        break;
      }
      if (rank == width) {
        best = Math.max(best, -Score.SURE);
        break;
      }
      int floor = Math.max(alpha, best);
      int score =
          rank == 0
              ? scoreMove(move, depth, floor, beta, ply)
              : scoreLaterMove(move, rank, depth, floor, beta, ply);
      if (budget.stoppedBy() != null) {
        return 0;
      }
      if (score > best) {
        best = score;
        bestMove = move;
      }
    }

    // 6. Remember the outcome.
    if (best > alpha) {
      picker.setKiller(bestMove);
      updateHistory(sideHistory, bestMove, depth);
    }
    table.store(board.key(), bestMove, depth, Score.sooner(best, ply), best > alpha, best < beta);
    return best;
  }

  private static void updateHistory(int[] sideHistory, int move, int depth) {
    sideHistory[move] += depth * depth;
    while (sideHistory[move] > MovePicker.MOST_HISTORY) {
      for (int cell = 0; cell < sideHistory.length; cell++) {
        sideHistory[cell] /= 2;
      }
    }
  }

  private MovePicker picker(int ply) {
    while (pickers.size() < ply) {
      pickers.add(new MovePicker(board, evaluation));
    }
    return pickers.get(ply - 1);
  }
}
