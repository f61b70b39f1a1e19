package dev.hexbridge.core.tactics;

import dev.hexbridge.core.board.Cell;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A full virtual connection between two groups, each given by any of its {@link GroupGrid} squares.
 *
 * @param name its name if it is a {@linkplain Templates template}, whose very ends these then are
 */
record Link(int from, int to, List<Cell> cells, @Nullable String name) {
  Link reversed() {
    return new Link(to, from, cells, name);
  }
}
