package dev.hexbridge.core.distances;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * Shortest paths on boards of one size: an own stone is free, an empty cell costs one move, and the
 * other colour blocks. An instance is scratch space for one thread, and finding distances allocates
 * nothing.
 *
 * <p>A flood spreads from an edge, 64 cells to an instruction. Each step takes the own stones that
 * touch it or, when there are none, all the empty cells that do, at the cost of one move.
 */
public final class Distances {
  /** The distance where no path exists; greater than any other, and safe to add to. */
  public static final int CUT_OFF = 10_000;

  private final Size size;
  private final int words;
  private final int stride;
  private final long[] board;
  private final long[] top;
  private final long[] bottom;
  private final long[] left;
  private final long[] right;

  private final long[] own;
  private final long[] unreached;
  private final long[] touched;
  private final long[] front;
  private int cost;

  /** Prepares for positions of one size. */
  public Distances(Size size) {
    this.size = size;
    words = size.words();
    stride = size.stride();
    top = Edge.TOP.cells(size);
    bottom = Edge.BOTTOM.cells(size);
    left = Edge.LEFT.cells(size);
    right = Edge.RIGHT.cells(size);
    board = new long[words];
    for (int row = 0; row < size.height(); row++) {
      int first = row * stride;
      board[first >>> 6] |= top[0] << first;
      if ((first & 63) + size.width() > Long.SIZE) {
        board[(first >>> 6) + 1] |= top[0] >>> -first;
      }
    }
    own = new long[words];
    unreached = new long[words];
    touched = new long[words];
    front = new long[words];
  }

  /** Returns the fewest empty cells that complete a colour's chain, or {@link #CUT_OFF}. */
  public int between(Position position, Colour colour) {
    start(position, Edge.first(colour));
    long[] goal = cells(Edge.last(colour));
    while (advance()) {
      if (frontCellIn(goal) >= 0) {
        return cost;
      }
    }
    return CUT_OFF;
  }

  /**
   * Finds each cell's distance from an edge, for the edge's colour. An empty cell counts itself, so
   * the shortest chain through it needs the sum of its two distances, less one.
   *
   * @param distances filled by {@linkplain Size#bit bit}, with {@link #CUT_OFF} for the other
   *     colour's stones and for cells out of reach; at least {@code stride * height} long
   */
  public void fromEdge(Position position, Edge edge, int[] distances) {
    Arrays.fill(distances, 0, stride * size.height(), CUT_OFF);
    start(position, edge);
    while (advance()) {
      labelFront(distances, cost);
    }
  }

  /** Returns one shortest chain from a colour's first edge to its last, or none if cut off. */
  public List<Cell> path(Position position, Colour colour) {
    int[] arrivals = new int[stride * size.height()];
    start(position, Edge.first(colour));
    for (int step = 1; advance(); step++) {
      labelFront(arrivals, step);
      int end = frontCellIn(cells(Edge.last(colour)));
      if (end >= 0) {
        return walkBack(end, arrivals, cells(Edge.first(colour)));
      }
    }
    return List.of();
  }

  private void start(Position position, Edge edge) {
    if (!position.size().equals(size)) {
      throw new IllegalArgumentException("Expected a " + size + " board, not " + position.size());
    }
    Colour colour = edge.colour();
    long[] source = cells(edge);
    for (int index = 0; index < words; index++) {
      own[index] = position.word(colour, index);
      unreached[index] = board[index] & ~position.word(colour.opponent(), index);
      touched[index] = source[index];
      front[index] = 0;
    }
    cost = 0;
  }

  /** Moves the front one step on, and tells whether it found any cell. */
  private boolean advance() {
    long stonesTouched = 0;
    long before = 0;
    long here = front[0];
    for (int index = 0; index < words; index++) {
      long after = index + 1 < words ? front[index + 1] : 0;
      long withLeft = here | here >>> 1 | after << 63;
      long withRight = here | here << 1 | before >>> 63;
      long fromAbove = withLeft << stride | (before | before >>> 1 | here << 63) >>> -stride;
      long fromBelow = withRight >>> stride | (after | after << 1 | here >>> 63) << -stride;
      long open =
          (touched[index] | withLeft | withRight | fromAbove | fromBelow) & unreached[index];
      touched[index] = open;
      stonesTouched |= open & own[index];
      before = here;
      here = after;
    }
    // All ones if no stone is touched. A branch here would be mispredicted half the time.
    long takeEmpty = ~((stonesTouched | -stonesTouched) >> 63);
    cost -= (int) takeEmpty;
    long taken = 0;
    for (int index = 0; index < words; index++) {
      long cells = touched[index] & (own[index] | takeEmpty);
      front[index] = cells;
      unreached[index] ^= cells;
      taken |= cells;
    }
    return taken != 0;
  }

  private int frontCellIn(long[] set) {
    for (int index = 0; index < words; index++) {
      long common = front[index] & set[index];
      if (common != 0) {
        return index * Long.SIZE + Long.numberOfTrailingZeros(common);
      }
    }
    return -1;
  }

  private void labelFront(int[] labels, int label) {
    for (int index = 0; index < words; index++) {
      for (long word = front[index]; word != 0; word &= word - 1) {
        labels[index * Long.SIZE + Long.numberOfTrailingZeros(word)] = label;
      }
    }
  }

  /** The neighbour that the flood reached first is also the cheapest. */
  private List<Cell> walkBack(int end, int[] arrivals, long[] source) {
    List<Cell> path = new ArrayList<>();
    int bit = end;
    path.add(size.cellAt(bit));
    while ((source[bit >>> 6] >>> bit & 1) == 0) {
      int earliest = bit;
      for (int direction = 0; direction < Size.DIRECTIONS; direction++) {
        int next = bit + Size.rowStep(direction) * stride + Size.columnStep(direction);
        boolean reached = next >= 0 && next < arrivals.length && arrivals[next] > 0;
        if (reached && arrivals[next] < arrivals[earliest]) {
          earliest = next;
        }
      }
      bit = earliest;
      path.add(size.cellAt(bit));
    }
    Collections.reverse(path);
    return path;
  }

  private long[] cells(Edge edge) {
    return switch (edge) {
      case TOP -> top;
      case BOTTOM -> bottom;
      case LEFT -> left;
      case RIGHT -> right;
    };
  }
}
