package dev.hexbridge.core.search.alphabeta;

/** The scale of scores, always for the mover: estimates in the middle, proofs at the two ends. */
final class Score {
  /** Beyond every score. */
  static final int INFINITE = 32_000;

  /**
   * The highest estimate. Anything higher is a proven win, and anything lower than its negative a
   * proven loss.
   */
  static final int SURE = 28_000;

  private static final int WIN = INFINITE - 1;

  private Score() {}

  static int estimate(int value) {
    return Math.clamp(value, -SURE, SURE);
  }

  /** Scores a win that comes a number of plies after the root: the sooner, the higher. */
  static int winAt(int ply) {
    return WIN - ply;
  }

  static boolean isWin(int score) {
    return score > SURE;
  }

  static boolean isLoss(int score) {
    return score < -SURE;
  }

  /** Brings a proven end nearer by some plies, or puts it off; an estimate stays as it is. */
  static int sooner(int score, int plies) {
    return isWin(score) ? score + plies : isLoss(score) ? score - plies : score;
  }
}
