package dev.hexbridge.core.search.mcts;

/**
 * One player's prospects.
 *
 * @param chance the probability of winning, which is 0 or 1 exactly when that is proven
 */
public record Outlook(double chance) implements Comparable<Outlook> {
  /** A proven win. */
  public static final Outlook WON = new Outlook(1);

  /** A proven loss. */
  public static final Outlook LOST = new Outlook(0);

  private static final double LEAST_DOUBT = 0.001;

  /**
   * The power to which the search's odds are raised. The network learnt its odds from hasty games,
   * and master converts a lead more surely. It is fitted to the shipped network.
   */
  private static final double CALIBRATION = 2.6;

  static Outlook of(Node node) {
    if (node.proven) {
      return node.isWon() ? WON : LOST;
    }
    double oddsAgainst = Math.pow((1.0 - node.value) / (1.0 + node.value), CALIBRATION);
    return new Outlook(Math.max(LEAST_DOUBT, Math.min(1 - LEAST_DOUBT, 1 / (1 + oddsAgainst))));
  }

  /** Tells whether the result is proven. */
  public boolean isProven() {
    return chance == 0 || chance == 1;
  }

  /** Returns the other player's prospects. */
  public Outlook opposite() {
    return new Outlook(1 - chance);
  }

  /** Returns the better of these prospects and others. */
  public Outlook or(Outlook other) {
    return compareTo(other) >= 0 ? this : other;
  }

  @Override
  public int compareTo(Outlook other) {
    return Double.compare(chance, other.chance);
  }
}
