package dev.hexbridge.core.tactics;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The mirror pairing, with which the colour whose edges are closer wins even when moving second.
 *
 * <p>A board of n rows and n + 1 columns is two triangles, one the other's mirror image. If red
 * holds a cell of every mirrored pair, blue cannot cross it. On a wider board blue must cross every
 * such stretch of n + 1 columns, so it is enough that the pairing holds in one.
 */
public final class Pairing {
  private Pairing() {}

  /** Returns the win by pairing in a position without a chain, or null if no pairing holds. */
  public static @Nullable Verdict verdict(Position position) {
    Colour pairer = pairer(position.size());
    Verdict found = null;
    for (int offset = 0; offset < stretches(position.size()); offset++) {
      List<Cell> owed = owedReplies(position, pairer, offset, cell -> {});
      if (owed != null && owed.isEmpty()) {
        return Verdict.won(position, pairer, null);
      }
      if (owed != null && position.toMove() == pairer) {
        found = Verdict.won(position, pairer, owed.getFirst());
      }
    }
    return found;
  }

  /** Returns the empty pairs of a stretch in which no reply is owed, or null if there is none. */
  public static @Nullable List<Cell> carrier(Position position) {
    for (int offset = 0; offset < stretches(position.size()); offset++) {
      List<Cell> cells = new ArrayList<>();
      List<Cell> owed = owedReplies(position, pairer(position.size()), offset, cells::add);
      if (owed != null && owed.isEmpty()) {
        return cells;
      }
    }
    return null;
  }

  private static Colour pairer(Size size) {
    return size.height() < size.width() ? Colour.RED : Colour.BLUE;
  }

  private static int stretches(Size size) {
    return Math.abs(size.width() - size.height());
  }

  /**
   * Returns the reply owed in a stretch, if any, or null if one move cannot restore it.
   *
   * @param open told the cells of the pairs that are still empty
   */
  private static @Nullable List<Cell> owedReplies(
      Position position, Colour pairer, int offset, Consumer<Cell> open) {
    int side = Math.min(position.size().width(), position.size().height());
    List<Cell> owed = List.of();
    for (int row = 0; row < side; row++) {
      for (int column = 0; column + row < side; column++) {
        Cell one = seenBy(pairer, offset + column, row);
        Cell other = seenBy(pairer, offset + side - row, side - 1 - column);
        Colour onOne = position.stoneAt(one);
        Colour onOther = position.stoneAt(other);
        if (onOne == pairer || onOther == pairer) {
          continue;
        }
        if (onOne == null && onOther == null) {
          open.accept(one);
          open.accept(other);
          continue;
        }
        if (onOne == onOther || !owed.isEmpty()) {
          return null;
        }
        owed = List.of(onOne == null ? one : other);
      }
    }
    return owed;
  }

  private static Cell seenBy(Colour pairer, int column, int row) {
    Cell cell = new Cell(column, row);
    return pairer == Colour.RED ? cell : cell.transposed();
  }
}
