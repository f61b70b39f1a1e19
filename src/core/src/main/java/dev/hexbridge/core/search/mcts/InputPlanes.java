package dev.hexbridge.core.search.mcts;

import static dev.hexbridge.core.search.Evaluator.PLANES;
import static dev.hexbridge.core.search.mcts.EdgeReach.UNREACHABLE;
import static dev.hexbridge.core.search.mcts.PaddedRows.MARGIN;
import static java.lang.invoke.MethodHandles.byteArrayViewVarHandle;
import static java.nio.ByteOrder.LITTLE_ENDIAN;

import dev.hexbridge.core.board.Size;
import java.lang.invoke.VarHandle;
import java.util.stream.IntStream;

/**
 * Writes what the network is told about each cell. Besides the stones, it gets what a few small
 * convolutions could not work out: what is linked to which edge, and where the best routes run. A
 * trained network depends on every detail here. An instance belongs to one thread.
 */
public final class InputPlanes {
  /** The plane that marks the empty cells. Planes 0 and 1 hold the two sides' stones. */
  public static final int EMPTY = 2;

  private static final int DEAD = 3;

  // The mover's planes; the opponent's follow. LINKED and NEAR have one plane for each edge.
  private static final int LINKED = 4;
  private static final int NEAR = 6;
  private static final int SHORT_ROUTE = 8;
  private static final int BEST_ROUTE = 9;
  private static final int BRIDGE_CARRIER = 10;
  private static final int BRIDGE_REPAIR = 11;
  private static final int PLANES_PER_SIDE = 8;

  private static final byte FULL = (byte) 255;
  private static final int BRIDGED = 160;
  private static final int BEST_ROUTE_STEP = 85;
  private static final VarHandle FOUR_PLANES = byteArrayViewVarHandle(int[].class, LITTLE_ENDIAN);
  private static final VarHandle EIGHT_PLANES = byteArrayViewVarHandle(long[].class, LITTLE_ENDIAN);

  /** The first four planes of an empty cell, the mover's stone and the opponent's. */
  private static final int[] CONTENTS = {255 << (Byte.SIZE * EMPTY), 255, 255 << Byte.SIZE};

  /** By distance, a side's planes for its first edge. The second edge's lie one further on. */
  private static final long[] REACH =
      IntStream.rangeClosed(0, UNREACHABLE)
          .mapToLong(far -> inPlane(LINKED, far == 0 ? BRIDGED : 0) | inPlane(NEAR, nearness(far)))
          .toArray();

  private static final long[] ROUTE =
      IntStream.rangeClosed(0, 2 * UNREACHABLE + 1)
          .mapToLong(route -> inPlane(SHORT_ROUTE, nearness(route)))
          .toArray();

  private final byte[] empties = new byte[Size.MAX * Size.MAX];
  private final PaddedRows grid = new PaddedRows();
  private final EdgeReach first = new EdgeReach(grid);
  private final EdgeReach second = new EdgeReach(grid);
  private final long[][] rings = new long[3][12];

  /** Returns the plane whose contents a plane takes over when the board is half turned. */
  public static int halfTurnedPlane(int plane) {
    boolean ofOneEdge =
        plane >= LINKED && (plane - LINKED) % PLANES_PER_SIDE < SHORT_ROUTE - LINKED;
    return ofOneEdge ? plane ^ 1 : plane;
  }

  /** Writes a view's planes, cell by cell, from an offset. */
  public void write(MoverView view, byte[] planes, int offset) {
    int area = view.position().size().area();
    grid.load(view);
    for (int row = MARGIN, cell = 0; row < grid.end; row++) {
      long own = grid.stones[0][row] >>> MARGIN;
      long other = grid.stones[1][row] >>> MARGIN;
      for (int column = 0; column < grid.width; column++, cell++) {
        int stone = (int) ((own >>> column & 1) | (other >>> column & 1) << 1);
        FOUR_PLANES.set(planes, offset + cell * PLANES, CONTENTS[stone]);
        empties[cell] = (byte) ((stone - 1) >>> 31);
      }
    }
    for (int side = 0; side < 2; side++) {
      first.measure(2 * side);
      second.measure(2 * side + 1);
      int sideOffset = offset + side * PLANES_PER_SIDE;
      writeDistances(planes, sideOffset, area);
      for (int row = MARGIN; row < grid.end; row++) {
        mark(planes, sideOffset + LINKED, row, first.touching[row]);
        mark(planes, sideOffset + LINKED + 1, row, second.touching[row]);
      }
    }
    for (int row = MARGIN; row < grid.end; row++) {
      writePatterns(planes, offset, row);
    }
  }

  /** Writes all eight planes of a side at once, with those that distances do not decide as zero. */
  private void writeDistances(byte[] planes, int sideOffset, int area) {
    int best = UNREACHABLE;
    for (int cell = 0; cell < area; cell++) {
      best = Math.min(best, route(cell));
    }
    // Where no route is left, no cell is on the best.
    best = best < UNREACHABLE ? best : 0;
    for (int cell = 0; cell < area; cell++) {
      int route = route(cell);
      long eight =
          REACH[first.distances[cell]]
              | REACH[second.distances[cell]] << Byte.SIZE
              | ROUTE[route]
              | inPlane(
                  BEST_ROUTE,
                  Math.max(0, 255 - BEST_ROUTE_STEP * (Math.min(UNREACHABLE, route) - best)));
      EIGHT_PLANES.set(planes, sideOffset + cell * PLANES + LINKED, eight);
    }
  }

  /** Returns the stones needed to link both edges through a cell. */
  private int route(int cell) {
    return first.distances[cell] + second.distances[cell] + empties[cell];
  }

  /** Matches patterns on the ring of six neighbours, for a whole row at once. */
  private void writePatterns(byte[] planes, int offset, int row) {
    long[] gaps = rings[2];
    fillRing(gaps, grid.empty[row - 1], grid.empty[row], grid.empty[row + 1]);
    for (int side = 0; side < 2; side++) {
      fillRing(rings[side], held(side, row - 1), held(side, row), held(side, row + 1));
    }
    long dead = 0;
    for (int side = 0; side < 2; side++) {
      long[] own = rings[side];
      long[] other = rings[1 - side];
      long carriers = 0;
      long repairs = 0;
      for (int at = 0; at < 6; at++) {
        long ends = own[at] & own[at + 2];
        carriers |= ends & gaps[at + 1];
        repairs |= ends & other[at + 1];
        dead |= ends & own[at + 1] & (own[at + 3] | other[at + 4]);
        dead |= own[at] & own[at + 1] & other[at + 3] & other[at + 4];
      }
      int sideOffset = offset + side * PLANES_PER_SIDE;
      mark(planes, sideOffset + BRIDGE_CARRIER, row, carriers & grid.empty[row]);
      mark(planes, sideOffset + BRIDGE_REPAIR, row, repairs & grid.empty[row]);
    }
    long board = grid.empty[row] | grid.stones[0][row] | grid.stones[1][row];
    mark(planes, offset + DEAD, row, dead & board);
  }

  private long held(int side, int row) {
    return grid.stones[side][row] | grid.edges[2 * side][row] | grid.edges[2 * side + 1][row];
  }

  /** Goes round twice, so that a pattern needs no wrapping. */
  private static void fillRing(long[] ring, long above, long level, long below) {
    ring[0] = ring[6] = level >>> 1;
    ring[1] = ring[7] = below;
    ring[2] = ring[8] = below << 1;
    ring[3] = ring[9] = level << 1;
    ring[4] = ring[10] = above;
    ring[5] = ring[11] = above >>> 1;
  }

  private void mark(byte[] planes, int offset, int row, long cells) {
    for (long left = cells; left != 0; left &= left - 1) {
      planes[offset + grid.index(row, left) * PLANES] = FULL;
    }
  }

  /** Places a value among a side's eight planes. */
  private static long inPlane(int plane, int value) {
    return (long) value << (Byte.SIZE * (plane - LINKED));
  }

  private static int nearness(int distance) {
    return distance < UNREACHABLE ? 255 * 2 / (2 + distance) : 0;
  }
}
