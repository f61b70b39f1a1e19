package dev.hexbridge.core.tactics;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import java.util.List;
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
    Size size = position.size();
    boolean red = size.height() < size.width();
    Colour pairer = red ? Colour.RED : Colour.BLUE;
    Verdict found = null;
    for (int offset = 0; offset < Math.abs(size.width() - size.height()); offset++) {
      List<Cell> owed = owedReplies(position, pairer, offset);
      if (owed != null && owed.isEmpty()) {
        return Verdict.won(position, pairer, null);
      }
      if (owed != null && position.toMove() == pairer) {
        found = Verdict.won(position, pairer, owed.get(0));
      }
    }
    return found;
  }

  /** Returns the reply owed in a stretch, if any, or null if one move cannot restore it. */
  private static @Nullable List<Cell> owedReplies(Position position, Colour pairer, int offset) {
    int side = Math.min(position.size().width(), position.size().height());
    List<Cell> owed = List.of();
    for (int row = 0; row < side; row++) {
      for (int column = 0; column + row < side; column++) {
        Cell one = seenBy(pairer, offset + column, row);
        Cell other = seenBy(pairer, offset + side - row, side - 1 - column);
        Colour onOne = position.stoneAt(one);
        Colour onOther = position.stoneAt(other);
        if (onOne == pairer || onOther == pairer || (onOne == null && onOther == null)) {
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
