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

  static Outlook of(Node node) {
    if (node.proven) {
      return node.isWon() ? WON : LOST;
    }
    return new Outlook(Math.max(LEAST_DOUBT, Math.min(1 - LEAST_DOUBT, (1 + node.value) / 2.0)));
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
