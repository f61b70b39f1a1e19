package dev.hexbridge.neural.training;

import dev.hexbridge.core.board.Size;
import java.util.SplittableRandom;

/**
 * What self-play does at one stage of a run. Small boards come first, since their games are cheap
 * and teach the same local patterns.
 *
 * @param rows the training rows made so far
 */
record Curriculum(long rows) {
  private static final int[] INFANT_SIDES = {4, 5, 5, 6, 6, 7, 7, 7};
  private static final int[] EARLY_SIDES = {6, 7, 7, 8, 8, 9, 9, 9};
  private static final int[] MIDDLE_SIDES = {7, 8, 9, 9, 9, 10, 11, 11, 11, 11};
  private static final int[] LATE_SIDES = {
    5, 7, 7, 8, 9, 9, 10, 11, 11, 11, 11, 11, 11, 11, 11, 11, 11, 11, 12, 13, 13, 13, 13, 13, 13
  };
  private static final double LARGE_SHARE = 0.012;
  private static final double RECTANGLE_SHARE = 0.05;

  /** Draws the size of a few games. */
  Size size(SplittableRandom random) {
    int[] sides =
        rows < 30_000
            ? INFANT_SIDES
            : rows < 150_000 ? EARLY_SIDES : rows < 450_000 ? MIDDLE_SIDES : LATE_SIDES;
    boolean large = sides == LATE_SIDES && random.nextDouble() < LARGE_SHARE;
    int side = large ? random.nextInt(14, 20) : sides[random.nextInt(sides.length)];
    boolean rectangle = random.nextDouble() < RECTANGLE_SHARE;
    return new Size(side, rectangle ? side - random.nextInt(1, 3) : side);
  }

  /** Returns the visits of a search that makes a row. */
  int visits() {
    return rows < 250_000 ? 16 : rows < 1_500_000 ? 24 : rows < 4_000_000 ? 36 : 64;
  }

  /** Returns how many rows to make before the next round of learning. */
  int generationRows() {
    return (int) Math.min(8_000, 1_000 + rows / 25);
  }

  /** Returns how many of the latest rows to learn from. Old ones come from a weaker player. */
  int windowRows() {
    return (int) Math.min(400_000, 4_000 + rows / 3);
  }
}
