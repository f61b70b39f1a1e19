package dev.hexbridge.core.search.alphabeta;

import static dev.hexbridge.core.search.alphabeta.BitboardGeometry.NONE;

/**
 * Hands out the moves of one node, likeliest first: the table's move, the saving reply to a broken
 * bridge, the move that last refuted a sibling, then the cells nearest to both colours' best
 * routes. One instance serves every node at its ply.
 */
final class MovePicker {
  private static final int CELL_BITS = 11;
  private static final int HISTORY_BITS = 14;
  static final int MOST_HISTORY = (1 << HISTORY_BITS) - 1;

  private final StaticEvaluation evaluation;
  private final long[] untried;
  private final int[] hints = new int[3];
  private final int[] ranked;
  private final int[] slack;
  private int nextHint;
  private int rankedCount;
  private int killer = NONE;

  MovePicker(SearchBoard board, StaticEvaluation evaluation) {
    this.evaluation = evaluation;
    untried = new long[board.geometry.words];
    ranked = new int[board.geometry.bits];
    slack = new int[board.geometry.bits];
  }

  /** Starts a node at which the opponent does not threaten to win at once. */
  void start(long[] moves, int tableMove, int savingReply) {
    System.arraycopy(moves, 0, untried, 0, untried.length);
    hints[0] = tableMove;
    hints[1] = savingReply;
    hints[2] = killer;
    nextHint = 0;
    rankedCount = -1;
  }

  /**
   * Returns the next move, or {@link BitboardGeometry#NONE} after the last.
   *
   * @param history by cell, what breaks ties: higher is earlier
   */
  int next(int[] history) {
    while (nextHint < hints.length) {
      int hint = hints[nextHint++];
      if (hint != NONE && BitboardGeometry.has(untried, hint)) {
        untried[hint >>> 6] ^= 1L << hint;
        return hint;
      }
    }
    if (rankedCount < 0) {
      rank(history);
    }
    if (rankedCount == 0) {
      return NONE;
    }
    // Most nodes take a few moves only, so selecting beats sorting.
    int first = 0;
    for (int at = 1; at < rankedCount; at++) {
      first = ranked[at] < ranked[first] ? at : first;
    }
    int cell = ranked[first] & ((1 << CELL_BITS) - 1);
    ranked[first] = ranked[--rankedCount];
    return cell;
  }

  void setKiller(int cell) {
    killer = cell;
  }

  private void rank(int[] history) {
    evaluation.findSlack(slack);
    rankedCount = 0;
    for (int index = 0; index < untried.length; index++) {
      for (long word = untried[index]; word != 0; word &= word - 1) {
        int cell = BitboardGeometry.lowest(index, word);
        int rank = slack[cell] << HISTORY_BITS | (MOST_HISTORY - history[cell]);
        ranked[rankedCount++] = rank << CELL_BITS | cell;
      }
    }
  }
}
