package dev.hexbridge.core.search.proof;

import static java.util.Objects.requireNonNull;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.tactics.Verdict;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Solved positions with a few stones on square boards up to 8x8. Immutable.
 *
 * <p>A position is kept once for its four images: red moves, and of the two half turns the one with
 * the lower key is used. The file is a sorted list of 64-bit big-endian entries. From the top, an
 * entry holds the board's side, 50 bits for the stones, and 8 bits with the winning cell's number,
 * or 0 for a loss. Cells are numbered from 1 in row order. The stones are the digits of a number in
 * base 129: a red one is its cell's number, and a blue one that plus 64.
 */
public final class Book {
  /** The largest board that a book can hold. */
  public static final int MAX_SIDE = 8;

  /** The most stones that a book's position can have. */
  public static final int MAX_STONES = 7;

  /** The book without a position. */
  public static final Book EMPTY = new Book(new long[0]);

  private static final int BLUE = MAX_SIDE * MAX_SIDE;
  private static final int STONE_BASE = 2 * BLUE + 1;
  private static final int STONES_BITS = 50;
  private static final int MOVE_BITS = 8;
  private static final int MOVE_MASK = (1 << MOVE_BITS) - 1;
  private static final int SIDE_SHIFT = MOVE_BITS + STONES_BITS;

  private final long[] entries;

  private static final class Shipped {
    static final Book BOOK = load();

    private static Book load() {
      try (InputStream in = requireNonNull(Book.class.getResourceAsStream("book.bin"))) {
        byte[] bytes = in.readAllBytes();
        long[] entries = new long[bytes.length / Long.BYTES];
        ByteBuffer.wrap(bytes).asLongBuffer().get(entries);
        return new Book(entries);
      } catch (IOException fault) {
        throw new UncheckedIOException(fault);
      }
    }
  }

  /** The image of a position that the book keeps, and the way back from it. */
  private record Image(long key, Size size, boolean mirrored, boolean turned) {
    static Image of(Position position) {
      boolean mirrored = position.toMove() == Colour.BLUE;
      Position forRed = mirrored ? position.mirrored() : position;
      long upright = key(forRed);
      long turned = key(forRed.halfTurned());
      return new Image(Math.min(upright, turned), position.size(), mirrored, turned < upright);
    }

    private static long key(Position position) {
      long stones = 0;
      for (Colour colour : Colour.values()) {
        for (Cell stone : position.stones(colour)) {
          int code = number(position.size(), stone) + (colour == Colour.BLUE ? BLUE : 0);
          stones = stones * STONE_BASE + code;
        }
      }
      return (long) position.size().width() << SIDE_SHIFT | stones << MOVE_BITS;
    }

    /** Maps a cell to the image or back, which is the same. */
    Cell map(Cell cell) {
      Cell forRed = mirrored ? cell.transposed() : cell;
      return turned ? size.halfTurn(forRed) : forRed;
    }
  }

  private Book(long[] entries) {
    this.entries = entries;
  }

  /** Returns the book that comes with the library. */
  public static Book shipped() {
    return Shipped.BOOK;
  }

  /** Makes a book of proven verdicts, on positions that it {@linkplain #canHold can hold}. */
  public static Book of(Map<Position, Verdict> verdicts) {
    return new Book(
        verdicts.entrySet().stream()
            .mapToLong(solved -> entry(solved.getKey(), solved.getValue().winningMove()))
            .sorted()
            .toArray());
  }

  private static long entry(Position position, @Nullable Cell winningMove) {
    Image image = Image.of(position);
    return image.key | (winningMove == null ? 0 : number(image.size, image.map(winningMove)));
  }

  /** Tells whether a position is of the kind that a book holds. */
  public static boolean canHold(Position position) {
    Size size = position.size();
    return size.isSquare() && size.width() <= MAX_SIDE && position.stoneCount() <= MAX_STONES;
  }

  /** Returns a number that a position shares with its images, and with no other position. */
  static long key(Position position) {
    return Image.of(position).key;
  }

  /** Returns a position's winner and winning move, or null if it is not in the book. */
  public @Nullable Verdict verdict(Position position) {
    if (!canHold(position)) {
      return null;
    }
    Image image = Image.of(position);
    int found = Arrays.binarySearch(entries, image.key);
    int index = found >= 0 ? found : -found - 1;
    if (index == entries.length || (entries[index] & ~MOVE_MASK) != image.key) {
      return null;
    }
    int move = (int) entries[index] & MOVE_MASK;
    return move == 0
        ? Verdict.won(position, position.toMove().opponent(), null)
        : Verdict.won(position, position.toMove(), image.map(cell(image.size, move)));
  }

  /** Returns the number of positions. */
  public int size() {
    return entries.length;
  }

  /** Returns the image that is kept of one of the positions. */
  Position position(int index) {
    Size size = Size.square((int) (entries[index] >>> SIDE_SHIFT));
    List<Cell> red = new ArrayList<>();
    List<Cell> blue = new ArrayList<>();
    long stones = entries[index] >>> MOVE_BITS & ((1L << STONES_BITS) - 1);
    for (; stones != 0; stones /= STONE_BASE) {
      int code = (int) (stones % STONE_BASE);
      (code <= BLUE ? red : blue).add(cell(size, code <= BLUE ? code : code - BLUE));
    }
    return Position.of(size, red, blue, Colour.RED);
  }

  /** Returns the book as a file. */
  public byte[] toBytes() {
    ByteBuffer bytes = ByteBuffer.allocate(entries.length * Long.BYTES);
    bytes.asLongBuffer().put(entries);
    return bytes.array();
  }

  private static int number(Size size, Cell cell) {
    return cell.row() * size.width() + cell.column() + 1;
  }

  private static Cell cell(Size size, int number) {
    return new Cell((number - 1) % size.width(), (number - 1) / size.width());
  }
}
