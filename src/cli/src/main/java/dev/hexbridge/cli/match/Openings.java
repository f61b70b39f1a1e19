package dev.hexbridge.cli.match;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Size;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Fairly even starts for games without the pie rule. */
final class Openings {
  static final Size USUAL_SIZE = Size.square(11);

  private static final int CELLS_PER_STEP_OF_RADIUS = 5;

  private Openings() {}

  /** Returns each modest first move (column a or row 2) with each central reply, shuffled. */
  static List<Game> shuffled(Size size, long seed) {
    Game start = Game.start(size);
    int shortSide = Math.min(size.width(), size.height());
    if (shortSide < 3) {
      return List.of(start);
    }
    int radius = Math.max(1, shortSide / CELLS_PER_STEP_OF_RADIUS);
    List<Cell> central =
        size.cells().stream().filter(cell -> fromCentre(size, cell) <= radius).toList();
    List<Game> openings = new ArrayList<>();
    for (Cell first : size.cells()) {
      for (Cell reply : central) {
        if ((first.column() == 0 || first.row() == 1) && !reply.equals(first)) {
          openings.add(start.play(first).play(reply));
        }
      }
    }
    Collections.shuffle(openings, new Random(seed));
    return List.copyOf(openings);
  }

  private static int fromCentre(Size size, Cell cell) {
    int across = cell.column() - size.width() / 2;
    int down = cell.row() - (size.height() - 1) / 2;
    return (Math.abs(across) + Math.abs(down) + Math.abs(across + down)) / 2;
  }
}
