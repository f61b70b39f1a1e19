package dev.hexbridge.core.paths;

import dev.hexbridge.core.board.Cell;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A link that a colour can make against any defence, even if the opponent moves first.
 *
 * @param from the end nearer to the top or left edge along the chain
 * @param to the other end
 * @param cells the empty cells that it needs, in row order and without the key
 * @param key the winning move, if the link counts on that stone; otherwise null
 * @param name what players call it, such as {@code bridge} or {@code ziggurat}; or null
 */
public record VirtualConnection(
    End from, End to, List<Cell> cells, @Nullable Cell key, @Nullable String name) {

  /** Copies the cells. */
  public VirtualConnection {
    cells = List.copyOf(cells);
  }

  /** A stone or an edge, with all the stones that are joined to it. */
  public sealed interface End permits Stone, Border {}

  /**
   * A stone on the board, or that of the winning move.
   *
   * @param cell where it stands
   */
  public record Stone(Cell cell) implements End {
    /** Returns the cell's name. */
    @Override
    public String toString() {
      return cell.toString();
    }
  }

  /** An edge of the board. */
  public enum Border implements End {
    /** Red's first. */
    TOP,
    /** Red's last. */
    BOTTOM,
    /** Blue's first. */
    LEFT,
    /** Blue's last. */
    RIGHT;

    /** Returns the name in lower case. */
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }
}
