package dev.hexbridge.core.search.mcts;

import dev.hexbridge.core.board.Colour;
import org.jspecify.annotations.Nullable;

/**
 * One player's chance to win.
 *
 * @param probability 0 or 1 exactly when the result is proven
 */
public record WinChance(double probability) implements Comparable<WinChance> {
  /** A proven win. */
  public static final WinChance WON = new WinChance(1);

  /** A proven loss. */
  public static final WinChance LOST = new WinChance(0);

  private static final double LEAST_DOUBT = 0.001;

  /** Returns an estimate, which keeps some doubt however sure it is. */
  public static WinChance estimate(double probability) {
    return new WinChance(Math.clamp(probability, LEAST_DOUBT, 1 - LEAST_DOUBT));
  }

  /** Returns an estimate from its log-odds. */
  public static WinChance ofLogOdds(double logOdds) {
    return estimate(1 / (1 + Math.exp(-logOdds)));
  }

  static WinChance of(SearchNode node, double calibration) {
    if (node.proven) {
      return node.isWon() ? WON : LOST;
    }
    return ofValue(node.value, calibration);
  }

  /** Returns the estimate for a value from -1 to 1, on the scale that a network's factor gives. */
  public static WinChance ofValue(float value, double calibration) {
    return ofLogOdds(calibration * Math.log((1.0 + value) / (1.0 - value)));
  }

  /** Returns the logarithm of the odds, which is infinite for a proof. */
  public double logOdds() {
    return Math.log(probability / (1 - probability));
  }

  /** Tells whether the result is proven. */
  public boolean isProven() {
    return probability == 0 || probability == 1;
  }

  /** Returns the other player's chance. */
  public WinChance opposite() {
    return new WinChance(1 - probability);
  }

  /** Returns the better of this chance and another. */
  public WinChance or(WinChance other) {
    return compareTo(other) >= 0 ? this : other;
  }

  /** Returns red's probability, given whose chance this is. */
  public double redProbability(Colour player) {
    return player == Colour.RED ? probability : 1 - probability;
  }

  /** Returns the proven winner or null, given whose chance this is. */
  public @Nullable Colour provenWinner(Colour player) {
    if (!isProven()) {
      return null;
    }
    return equals(WON) ? player : player.opponent();
  }

  @Override
  public int compareTo(WinChance other) {
    return Double.compare(probability, other.probability);
  }
}
