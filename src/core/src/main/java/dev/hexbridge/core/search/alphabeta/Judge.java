package dev.hexbridge.core.search.alphabeta;

import dev.hexbridge.core.board.Colour;
import java.util.Arrays;

/** The search's evaluation: the difference of the two colours' {@link Prospects}. */
final class Judge {
  /** What having the move is worth. */
  private static final int TEMPO = 60;

  private final SearchBoard board;
  private final Prospects red;
  private final Prospects blue;
  private long judgedKey = -1;
  private int redLead;

  Judge(SearchBoard board) {
    this.board = board;
    red = new Prospects(board, Colour.RED);
    blue = new Prospects(board, Colour.BLUE);
  }

  /** Returns the board's score for the mover. */
  int score() {
    if (judgedKey != board.key()) {
      judgedKey = board.key();
      redLead = blue.measure() - red.measure();
    }
    return Score.estimate(TEMPO + (board.toMove() == Colour.RED ? redLead : -redLead));
  }

  /** Finds, for each empty cell, how far it lies off both colours' best routes. */
  void findSlack(int[] slack) {
    score();
    Arrays.fill(slack, 2 * Prospects.MOST_SLACK);
    red.lowerSlack(slack);
    blue.lowerSlack(slack);
  }
}
