package dev.hexbridge.core.board;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The stones on a board and the colour to move. Immutable; any stone counts are allowed. */
public final class Position {
  private final Size size;
  private final long[] red;
  private final long[] blue;
  private final Colour toMove;

  private Position(Size size, long[] red, long[] blue, Colour toMove) {
    this.size = size;
    this.red = red;
    this.blue = blue;
    this.toMove = toMove;
  }

  /** Returns the empty board, with red to move. */
  public static Position empty(Size size) {
    long[] none = new long[size.words()];
    return new Position(size, none, none, Colour.RED);
  }

  /** Returns a position with the given stones, each on a cell of its own. */
  public static Position of(Size size, Collection<Cell> red, Collection<Cell> blue, Colour toMove) {
    Position position = new Position(size, new long[size.words()], new long[size.words()], toMove);
    red.forEach(cell -> position.putOnEmpty(position.red, cell));
    blue.forEach(cell -> position.putOnEmpty(position.blue, cell));
    return position;
  }

  /** Returns the board's size. */
  public Size size() {
    return size;
  }

  /** Returns the colour to move. */
  public Colour toMove() {
    return toMove;
  }

  /** Returns the colour of the stone on a cell, or null if the cell is empty. */
  public @Nullable Colour stoneAt(Cell cell) {
    return stoneAt(bitOf(cell));
  }

  /** Returns the colour of the stone at a {@linkplain Size#bit bit}, or null if there is none. */
  public @Nullable Colour stoneAt(int bit) {
    if ((red[bit >>> 6] >>> bit & 1) != 0) {
      return Colour.RED;
    }
    return (blue[bit >>> 6] >>> bit & 1) != 0 ? Colour.BLUE : null;
  }

  /** Tells whether a cell has no stone. */
  public boolean isEmpty(Cell cell) {
    return stoneAt(cell) == null;
  }

  /** Returns one word of a colour's stones, as a {@linkplain Size packed set}. */
  public long word(Colour colour, int index) {
    return bits(colour)[index];
  }

  /** Returns a colour's stones in one row, with bit 0 for column {@code a}. */
  public long row(Colour colour, int row) {
    long[] bits = bits(colour);
    int first = row * size.stride();
    int offset = first & 63;
    long stones = bits[first >>> 6] >>> offset;
    if (offset + size.width() > Long.SIZE) {
      stones |= bits[(first >>> 6) + 1] << -offset;
    }
    return stones & ((1L << size.width()) - 1);
  }

  /** Returns the number of a colour's stones. */
  public int count(Colour colour) {
    int count = 0;
    for (long word : bits(colour)) {
      count += Long.bitCount(word);
    }
    return count;
  }

  /** Returns the number of stones of both colours. */
  public int stoneCount() {
    return count(Colour.RED) + count(Colour.BLUE);
  }

  /** Returns a colour's stones, row by row. */
  public List<Cell> stones(Colour colour) {
    long[] bits = bits(colour);
    List<Cell> stones = new ArrayList<>();
    for (int index = 0; index < bits.length; index++) {
      for (long word = bits[index]; word != 0; word &= word - 1) {
        stones.add(size.cellAt(index * Long.SIZE + Long.numberOfTrailingZeros(word)));
      }
    }
    return stones;
  }

  /** Returns the empty cells, row by row. */
  public List<Cell> emptyCells() {
    List<Cell> cells = size.cells();
    cells.removeIf(cell -> !isEmpty(cell));
    return cells;
  }

  /** Places the mover's stone on an empty cell, and passes the turn. */
  public Position play(Cell cell) {
    long[] stones = bits(toMove).clone();
    putOnEmpty(stones, cell);
    return toMove == Colour.RED
        ? new Position(size, stones, blue, Colour.BLUE)
        : new Position(size, red, stones, Colour.RED);
  }

  /** Sets a cell to a stone, or empties it for null, whatever it held. The turn stays. */
  public Position with(Cell cell, @Nullable Colour stone) {
    int bit = bitOf(cell);
    Position edited = new Position(size, red.clone(), blue.clone(), toMove);
    edited.red[bit >>> 6] &= ~(1L << bit);
    edited.blue[bit >>> 6] &= ~(1L << bit);
    if (stone != null) {
      edited.bits(stone)[bit >>> 6] |= 1L << bit;
    }
    return edited;
  }

  /** Returns the same stones with the given colour to move. */
  public Position withToMove(Colour colour) {
    return colour == toMove ? this : new Position(size, red, blue, colour);
  }

  /** Returns the same game from the other side: transposed, with colours and turn exchanged. */
  public Position mirrored() {
    return of(
        size.transposed(),
        moved(Colour.BLUE, Cell::transposed),
        moved(Colour.RED, Cell::transposed),
        toMove.opponent());
  }

  /** Returns the board turned by half a turn, which changes no result. */
  public Position halfTurned() {
    return of(size, moved(Colour.RED, size::halfTurn), moved(Colour.BLUE, size::halfTurn), toMove);
  }

  /** Returns the colour whose stones join its two edges, or null if neither does. */
  public @Nullable Colour connected() {
    if (Connection.exists(this, Colour.RED)) {
      return Colour.RED;
    }
    return Connection.exists(this, Colour.BLUE) ? Colour.BLUE : null;
  }

  private List<Cell> moved(Colour colour, UnaryOperator<Cell> image) {
    return stones(colour).stream().map(image).toList();
  }

  private long[] bits(Colour colour) {
    return colour == Colour.RED ? red : blue;
  }

  private void putOnEmpty(long[] stones, Cell cell) {
    int bit = bitOf(cell);
    if (stoneAt(bit) != null) {
      throw new InvalidInputException("Cell " + cell + " is occupied.");
    }
    stones[bit >>> 6] |= 1L << bit;
  }

  private int bitOf(Cell cell) {
    if (!size.contains(cell)) {
      throw new InvalidInputException("Cell " + cell + " is off the " + size + " board.");
    }
    return size.bit(cell);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Position that
        && size.equals(that.size)
        && toMove == that.toMove
        && Arrays.equals(red, that.red)
        && Arrays.equals(blue, that.blue);
  }

  @Override
  public int hashCode() {
    int stones = 31 * Arrays.hashCode(red) + Arrays.hashCode(blue);
    return 31 * (31 * stones + size.hashCode()) + Boolean.hashCode(toMove == Colour.RED);
  }

  /** Returns the rows from the top, in {@code R}, {@code B} and {@code .} for an empty cell. */
  public List<String> rows() {
    List<String> rows = new ArrayList<>(size.height());
    char[] letters = new char[size.width()];
    for (int row = 0; row < size.height(); row++) {
      long reds = row(Colour.RED, row);
      long blues = row(Colour.BLUE, row);
      for (int column = 0; column < letters.length; column++) {
        letters[column] =
            (reds >>> column & 1) != 0 ? 'R' : (blues >>> column & 1) != 0 ? 'B' : '.';
      }
      rows.add(new String(letters));
    }
    return rows;
  }

  /** Returns the rows joined by slashes, then the colour to move. */
  @Override
  public String toString() {
    return String.join("/", rows()) + " " + toMove;
  }
}
