package dev.hexbridge.training;

import dev.hexbridge.core.board.Size;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/**
 * What self-play does at one stage of a run. Small boards come first, since their games are cheap
 * and teach the same local patterns.
 *
 * @param rows the training rows made so far
 * @param gpu whether a GPU makes them, a hundred times as fast
 */
record Curriculum(long rows, boolean gpu) {
  private static final int SMALLEST_SIDE = 4;

  // How often each side is drawn, from the smallest up.
  private static final int[] INFANT_SIDES = {1, 2, 2, 3};
  private static final int[] EARLY_SIDES = {0, 0, 1, 2, 2, 3};
  private static final int[] MIDDLE_SIDES = {0, 0, 0, 1, 1, 3, 1, 4};

  /** A game's cost grows with the square of its area, so 16x16 and up get a fifth of the time. */
  private static final int[] LATE_SIDES = {0, 2, 2, 6, 6, 12, 8, 44, 10, 60, 28, 12, 2, 2, 1, 5};

  private static final double RECTANGLE_SHARE = 0.04;
  private static final List<Size> GPU_RECTANGLES = List.of(new Size(9, 7), new Size(12, 11));

  /** Draws the size of a few games. */
  Size size(SplittableRandom random) {
    int[] weights =
        rows < 30_000
            ? INFANT_SIDES
            : rows < 150_000 ? EARLY_SIDES : rows < 450_000 ? MIDDLE_SIDES : LATE_SIDES;
    int side = SMALLEST_SIDE;
    for (int left = random.nextInt(Arrays.stream(weights).sum()); ; side++) {
      left -= weights[side - SMALLEST_SIDE];
      if (left < 0) {
        break;
      }
    }
    boolean rectangle = random.nextDouble() < RECTANGLE_SHARE;
    return new Size(side, rectangle ? side - random.nextInt(1, 3) : side);
  }

  /**
   * Returns the share of the games for each size that a GPU plays. Every size costs it a set-up, so
   * it has only a few rectangles, and no stages.
   */
  static Map<Size, Double> gpuSizes() {
    Map<Size, Double> shares = new LinkedHashMap<>();
    double total = Arrays.stream(LATE_SIDES).sum() / (1 - RECTANGLE_SHARE);
    for (int at = 0; at < LATE_SIDES.length; at++) {
      if (LATE_SIDES[at] > 0) {
        shares.put(Size.square(SMALLEST_SIDE + at), LATE_SIDES[at] / total);
      }
    }
    GPU_RECTANGLES.forEach(size -> shares.put(size, RECTANGLE_SHARE / GPU_RECTANGLES.size()));
    return shares;
  }

  /** Returns the visits of a search that makes a row. */
  int visits() {
    return rows < 250_000 ? 16 : rows < 1_500_000 ? 24 : rows < 5_500_000 ? 32 : 48;
  }

  /** Returns how many rows to make between one network and the next. */
  int generationRows() {
    return (int) Math.min(gpu ? 64_000 : 8_000, 1_000 + rows / 25);
  }

  /**
   * Returns how many of the latest rows to learn from. Old ones come from a weaker player, but the
   * value learns the games of a narrow window by heart.
   */
  int windowRows() {
    return (int) Math.min(gpu ? 1_500_000 : 500_000, 4_000 + rows / 3);
  }

  /** Returns how many rows there must be before learning starts. */
  int leastWindowRows() {
    return windowRows() / 8;
  }
}
