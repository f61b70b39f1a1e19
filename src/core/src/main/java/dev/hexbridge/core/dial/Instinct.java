package dev.hexbridge.core.dial;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;

/**
 * What draws a beginner to a cell: it lengthens a chain, stands in the opponent's way, or answers
 * the last stone. It knows nothing of bridges, templates or ladders. Its unit is the network's
 * logit.
 */
final class Instinct {
  private static final int LONGEST_DETOUR = 2;
  private static final double OWN_DETOUR = 1.5;
  private static final double OPPONENTS_DETOUR = 0.75;
  private static final double BESIDE_OWN_STONE = 1.5;
  private static final double CORNER_AGAINST_CENTRE = 1.5;
  private static final int FARTHEST_STEPS = 4;
  private static final double STEP_FROM_LAST_STONE = 0.6;

  private final Position position;
  final Routes own;
  final Routes opponents;

  Instinct(Position position) {
    this.position = position;
    own = new Routes(position, position.toMove());
    opponents = new Routes(position, position.toMove().opponent());
  }

  /** Returns the appeal of an empty cell, wherever the last stone fell. */
  double appeal(Cell cell) {
    Size size = position.size();
    double offCentre = (double) steps(cell, size.halfTurn(cell)) / (size.width() + size.height());
    return (isBesideOwnStone(cell) ? BESIDE_OWN_STONE : 0)
        - OWN_DETOUR * detour(own, cell)
        - OPPONENTS_DETOUR * detour(opponents, cell)
        - CORNER_AGAINST_CENTRE * offCentre;
  }

  boolean isBesideOwnStone(Cell cell) {
    for (Cell neighbour : position.size().neighbours(cell)) {
      if (position.stoneAt(neighbour) == position.toMove()) {
        return true;
      }
    }
    return false;
  }

  /** Returns what a cell loses by lying away from the opponent's last stone. */
  static double neglect(int stepsFromLastStone) {
    return STEP_FROM_LAST_STONE * Math.min(FARTHEST_STEPS, stepsFromLastStone);
  }

  /** Returns the steps from neighbour to neighbour between two cells. */
  static int steps(Cell from, Cell to) {
    int columns = to.column() - from.column();
    int rows = to.row() - from.row();
    return (Math.abs(columns) + Math.abs(rows) + Math.abs(columns + rows)) / 2;
  }

  private static int detour(Routes routes, Cell cell) {
    return Math.min(LONGEST_DETOUR, routes.through(cell) - routes.shortest());
  }
}
