package dev.hexbridge.core.search.alphabeta;

import dev.hexbridge.core.board.Colour;
import java.util.Arrays;

/** The search's evaluation: the difference of the two colours' {@link TwoDistance} costs. */
final class StaticEvaluation {
  /** What having the move is worth. */
  private static final int TEMPO = 60;

  private final SearchBoard board;
  private final TwoDistance red;
  private final TwoDistance blue;
  private long evaluatedKey = -1;
  private int redLead;

  StaticEvaluation(SearchBoard board) {
    this.board = board;
    red = new TwoDistance(board, Colour.RED);
    blue = new TwoDistance(board, Colour.BLUE);
  }

  /** Returns the board's score for the mover. */
  int score() {
    if (evaluatedKey != board.key()) {
      evaluatedKey = board.key();
      redLead = blue.measure() - red.measure();
    }
    return Score.estimate(TEMPO + (board.toMove() == Colour.RED ? redLead : -redLead));
  }

  /** Finds, for each empty cell, how far it lies off both colours' best routes. */
  void findSlack(int[] slack) {
    score();
    Arrays.fill(slack, 2 * TwoDistance.MOST_SLACK);
    red.lowerSlack(slack);
    blue.lowerSlack(slack);
  }
}
