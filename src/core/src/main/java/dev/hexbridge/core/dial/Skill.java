package dev.hexbridge.core.dial;

import dev.hexbridge.core.board.Size;

/**
 * How well a level plays on one board.
 *
 * @param insight the network's share in a cell's appeal, from 0 to 1; instinct has the rest
 * @param whim the most that chance adds to a cell's appeal, so no cell that trails by more is
 *     played
 * @param visits the positions that it looks ahead to
 */
public record Skill(double insight, double whim, int visits) {
  /** Returns the skill of a level from 1 to 20. */
  public static Skill of(int level, Size size) {
    return level <= 14
        ? new Skill((level - 1) / 14.0, 2, 0)
        : new Skill(0.95, 0.5, new int[] {4, 16, 50, 200, 800, 3000}[level - 15]);
  }
}
