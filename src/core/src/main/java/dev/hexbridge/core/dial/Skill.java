package dev.hexbridge.core.dial;

import dev.hexbridge.core.board.Size;
import java.util.List;

/**
 * How well a level plays on one board. The tables were fitted to even steps in Elo, and are part of
 * what a level means: they do not change.
 *
 * @param insight the network's share in a cell's appeal, from 0 to 1; instinct has the rest
 * @param whim the most that chance adds to a cell's appeal, so no cell that trails by more is
 *     played
 * @param visits the most positions that it looks ahead to
 */
public record Skill(double insight, double whim, int visits) {
  private static final int SMALL_SIDE = 7;
  private static final int LARGE_SIDE = 11;

  /** A short game separates players less, so on a small board the levels start lower. */
  private static final List<Skill> SMALL =
      List.of(
          new Skill(0, 58, 0),
          new Skill(0, 20.5, 0),
          new Skill(0, 11, 0),
          new Skill(0, 7.2, 0),
          new Skill(0, 5, 0),
          new Skill(0.02, 4.16, 0),
          new Skill(0.049, 3.65, 0),
          new Skill(0.083, 3.22, 0),
          new Skill(0.137, 2.79, 0),
          new Skill(0.211, 2.37, 0),
          new Skill(0.294, 2.07, 0),
          new Skill(0.375, 2, 0),
          new Skill(0.459, 1.9, 0),
          new Skill(0.585, 1.62, 0),
          new Skill(0.95, 0.5, 0),
          new Skill(0.95, 0.5, 40),
          new Skill(0.95, 0.5, 1200),
          new Skill(0.95, 0.5, 1800),
          new Skill(0.95, 0.5, 2700),
          new Skill(0.95, 0.5, 4000));

  private static final List<Skill> LARGE =
      List.of(
          new Skill(0, 11, 0),
          new Skill(0, 7.6, 0),
          new Skill(0, 5.4, 0),
          new Skill(0.015, 4.25, 0),
          new Skill(0.04, 3.7, 0),
          new Skill(0.07, 3.3, 0),
          new Skill(0.12, 2.9, 0),
          new Skill(0.195, 2.45, 0),
          new Skill(0.29, 2.05, 0),
          new Skill(0.37, 2, 0),
          new Skill(0.435, 1.95, 0),
          new Skill(0.51, 1.8, 0),
          new Skill(0.61, 1.6, 0),
          new Skill(0.8, 1.05, 0),
          new Skill(0.95, 0.5, 6),
          new Skill(0.95, 0.5, 40),
          new Skill(0.95, 0.5, 140),
          new Skill(0.95, 0.5, 450),
          new Skill(0.95, 0.5, 1350),
          new Skill(0.95, 0.5, 4000));

  /** Returns the skill of a level from 1 to 20. Boards between the tables' get a blend. */
  public static Skill of(int level, Size size) {
    double part = (Math.sqrt(size.area()) - SMALL_SIDE) / (LARGE_SIDE - SMALL_SIDE);
    return SMALL.get(level - 1).towards(LARGE.get(level - 1), Math.clamp(part, 0, 1));
  }

  private Skill towards(Skill other, double part) {
    // The small board's leap in visits comes of its being nearly solved, which is over by 9×9.
    double visitsPart = Math.min(1, 2 * part);
    return new Skill(
        insight + part * (other.insight - insight),
        geometric(whim, other.whim, part),
        (int) Math.round(geometric(visits + 1, other.visits + 1, visitsPart)) - 1);
  }

  private static double geometric(double from, double to, double part) {
    return StrictMath.pow(from, 1 - part) * StrictMath.pow(to, part);
  }
}
