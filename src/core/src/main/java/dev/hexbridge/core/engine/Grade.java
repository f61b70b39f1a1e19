package dev.hexbridge.core.engine;

import java.util.Locale;

/** How much of the chance to win a move gave away. */
public enum Grade {
  /** Less than 0.07. */
  GOOD,
  /** From 0.07. */
  INACCURACY,
  /** From 0.15. */
  MISTAKE,
  /** From 0.3, which includes turning a proven win into a proven loss. */
  BLUNDER;

  static Grade of(double loss) {
    return loss < 0.07 ? GOOD : loss < 0.15 ? INACCURACY : loss < 0.3 ? MISTAKE : BLUNDER;
  }

  /** Returns the grade's name in lower case. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
