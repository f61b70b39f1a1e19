package dev.hexbridge.cli.match;

/**
 * One player's wins and losses, and what they say of its strength. Games count as independent,
 * which errs on the safe side: a lopsided opening gives each player one win.
 */
record Tally(int wins, int losses) {
  static final double Z_95 = 1.959964;

  Tally after(boolean won) {
    return won ? new Tally(wins + 1, losses) : new Tally(wins, losses + 1);
  }

  Tally plus(Tally other) {
    return new Tally(wins + other.wins, losses + other.losses);
  }

  /** Returns the opponent's tally. */
  Tally reversed() {
    return new Tally(/* wins= */ losses, /* losses= */ wins);
  }

  int games() {
    return wins + losses;
  }

  double score() {
    return (double) wins / games();
  }

  /** Returns the lower end of Wilson's 95% interval for the score. */
  double lowest() {
    if (wins == 0) {
      return 0;
    }
    double spread = Z_95 * Math.sqrt(score() * losses + Z_95 * Z_95 / 4);
    return (wins + Z_95 * Z_95 / 2 - spread) / (games() + Z_95 * Z_95);
  }

  double highest() {
    return 1 - reversed().lowest();
  }

  static double elo(double score) {
    return 400 * Math.log10(score / (1 - score));
  }

  static double expectedScore(double elo) {
    return 1 / (1 + Math.pow(10, -elo / 400));
  }

  @Override
  public String toString() {
    return wins + "-" + losses;
  }
}
