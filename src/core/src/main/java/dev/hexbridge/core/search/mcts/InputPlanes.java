package dev.hexbridge.core.search.mcts;

import static dev.hexbridge.core.search.Evaluator.PLANES;
import static dev.hexbridge.core.search.mcts.EdgeReach.UNREACHABLE;
import static dev.hexbridge.core.search.mcts.PaddedRows.MARGIN;

import java.util.Arrays;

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
  private static final byte BRIDGED = (byte) 160;
  private static final int BEST_ROUTE_STEP = 85;
  private static final byte[] NEARNESS = nearness();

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
    Arrays.fill(planes, offset, offset + area * PLANES, (byte) 0);
    grid.load(view);
    for (int row = MARGIN; row < grid.end; row++) {
      mark(planes, offset, row, grid.stones[0][row]);
      mark(planes, offset + 1, row, grid.stones[1][row]);
      mark(planes, offset + EMPTY, row, grid.empty[row]);
      writePatterns(planes, offset, row);
    }
    for (int side = 0; side < 2; side++) {
      first.measure(2 * side);
      second.measure(2 * side + 1);
      int sideOffset = offset + side * PLANES_PER_SIDE;
      writeReach(first, planes, sideOffset, area);
      writeReach(second, planes, sideOffset + 1, area);
      writeRoutes(planes, offset, sideOffset, area);
    }
  }

  private void writeReach(EdgeReach reach, byte[] planes, int offset, int area) {
    for (int cell = 0; cell < area; cell++) {
      int distance = reach.distances[cell];
      planes[offset + cell * PLANES + LINKED] = (byte) (BRIDGED & ((distance - 1) >> 31));
      planes[offset + cell * PLANES + NEAR] = NEARNESS[distance];
    }
    for (int row = MARGIN; row < grid.end; row++) {
      mark(planes, offset + LINKED, row, reach.touching[row]);
    }
  }

  private void writeRoutes(byte[] planes, int offset, int sideOffset, int area) {
    int best = UNREACHABLE;
    for (int cell = 0; cell < area; cell++) {
      best = Math.min(best, route(planes, offset, cell));
    }
    for (int cell = 0; best < UNREACHABLE && cell < area; cell++) {
      int route = route(planes, offset, cell);
      int at = sideOffset + cell * PLANES;
      planes[at + SHORT_ROUTE] = NEARNESS[route];
      planes[at + BEST_ROUTE] = (byte) Math.max(0, 255 - BEST_ROUTE_STEP * (route - best));
    }
  }

  /** Returns the stones needed to link both edges through a cell. */
  private int route(byte[] planes, int offset, int cell) {
    int itself = planes[offset + cell * PLANES + EMPTY] & 1;
    return Math.min(UNREACHABLE, first.distances[cell] + second.distances[cell] + itself);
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

  private static byte[] nearness() {
    byte[] nearness = new byte[UNREACHABLE + 1];
    for (int distance = 0; distance < UNREACHABLE; distance++) {
      nearness[distance] = (byte) (255 * 2 / (2 + distance));
    }
    return nearness;
  }
}
