package dev.hexbridge.core.tactics;

import static dev.hexbridge.core.tactics.Points.COUNT;
import static dev.hexbridge.core.tactics.Points.after;
import static dev.hexbridge.core.tactics.Points.first;
import static dev.hexbridge.core.tactics.Points.high;
import static dev.hexbridge.core.tactics.Points.isWithin;
import static dev.hexbridge.core.tactics.Points.low;

import dev.hexbridge.core.board.Colour;

/**
 * Dead, captured and dominated cells, read from a colour's graph instead of a table of patterns.
 *
 * <p>Everything follows from one set. A cell's <em>stand-ins</em> are the points that reach all its
 * neighbours: with a stone on one, any chain through the cell can go that way instead.
 *
 * <ul>
 *   <li>If a cell's neighbours all reach each other, no chain needs it. It is <em>dead</em>.
 *   <li>A stand-in is at least as good a move as the cell, which it <em>dominates</em>.
 *   <li>If the opponent plays the cell, a stone on a stand-in makes that stone dead. The cell is
 *       <em>vulnerable</em>, and an opponent who can win at all can win with some other move.
 *   <li>Two cells that stand in for each other are <em>captured</em>: whichever the opponent takes,
 *       the other kills it, so both might as well hold stones already.
 * </ul>
 */
final class InferiorCells {
  // Cells with more neighbours than these are so rarely settled that looking costs more than it
  // saves.
  private static final int MAX_FAR_NEIGHBOURS = 3;
  private static final int MAX_LIVE_NEIGHBOURS = 4;

  private InferiorCells() {}

  /** Fills the dead and captured cells of one colour's graph; tells whether there were any. */
  static boolean fill(GraphBoard board, Colour colour, PointSet standIns) {
    ColourGraph graph = board.graph(colour);
    PointSet cells = graph.cells;
    boolean filled = false;
    for (int cell = cells.first(); cell < COUNT && !graph.connected(); cell = cells.after(cell)) {
      if (board.frontier.has(cell)) {
        continue;
      }
      findStandIns(graph, cell, standIns);
      if (isWithin(
          graph.touchingLow(cell), graph.touchingHigh(cell), standIns.low, standIns.high)) {
        board.discard(cell);
        filled = true;
        continue;
      }
      long low = standIns.low & cells.low & ~board.frontier.low;
      long high = standIns.high & cells.high & ~board.frontier.high;
      for (int twin = after(low, high, cell); twin < COUNT; twin = after(low, high, twin)) {
        if (standsIn(graph, cell, twin)) {
          board.capture(cell, colour);
          board.capture(twin, colour);
          filled = true;
          break;
        }
      }
    }
    return filled;
  }

  /** Finds the other empty cells that stand in for a cell. */
  static void findOtherStandIns(ColourGraph graph, int cell, PointSet standIns) {
    findStandIns(graph, cell, standIns);
    standIns.retain(graph.cells);
    standIns.remove(cell);
  }

  private static void findStandIns(ColourGraph graph, int cell, PointSet standIns) {
    long[] reach = graph.reach;
    long nearLow = graph.touchingLow(cell);
    long nearHigh = graph.touchingHigh(cell);
    long low = -1;
    long high = -1;
    for (; nearLow != 0; nearLow &= nearLow - 1) {
      int at = 2 * Long.numberOfTrailingZeros(nearLow);
      low &= reach[at];
      high &= reach[at + 1];
    }
    for (; nearHigh != 0; nearHigh &= nearHigh - 1) {
      int at = 2 * (Long.SIZE + Long.numberOfTrailingZeros(nearHigh));
      low &= reach[at];
      high &= reach[at + 1];
    }
    standIns.set(low, high);
  }

  private static boolean standsIn(ColourGraph graph, int standIn, int cell) {
    return isWithin(
        graph.touchingLow(cell),
        graph.touchingHigh(cell),
        graph.reachLow(standIn),
        graph.reachHigh(standIn));
  }

  /** Finds the cells beside its group that a stone on {@code move} would kill or capture. */
  static void findCapturedBy(ColourGraph graph, int move, PointSet captured) {
    long joinedLow = graph.reachLow(move);
    long joinedHigh = graph.reachHigh(move);
    long rimLow = joinedLow & graph.cells.low & ~low(move);
    long rimHigh = joinedHigh & graph.cells.high & ~high(move);
    long tightLow = 0;
    long tightHigh = 0;
    captured.clear();
    for (int cell = first(rimLow, rimHigh); cell < COUNT; cell = after(rimLow, rimHigh, cell)) {
      long farLow = graph.touchingLow(cell) & ~joinedLow;
      long farHigh = graph.touchingHigh(cell) & ~joinedHigh;
      int far = Points.count(farLow, farHigh);
      if (far == 0) {
        captured.add(cell);
      } else if (far <= MAX_FAR_NEIGHBOURS) {
        // A twin must reach all that is far, so it is among those that any one far point reaches.
        int someFar = first(farLow, farHigh);
        long low = tightLow & graph.reachLow(someFar);
        long high = tightHigh & graph.reachHigh(someFar);
        for (int p = first(low, high); p < COUNT; p = after(low, high, p)) {
          if (isWithin(farLow, farHigh, graph.reachLow(p), graph.reachHigh(p))
              && isWithin(
                  graph.touchingLow(p),
                  graph.touchingHigh(p),
                  joinedLow | graph.reachLow(cell),
                  joinedHigh | graph.reachHigh(cell))) {
            captured.add(cell);
            captured.add(p);
          }
        }
        tightLow |= low(cell);
        tightHigh |= high(cell);
      }
    }
  }

  /**
   * Drops from a proof's carrier the cells that are dead, or captured by the loser, once the loser
   * holds every cell outside it.
   */
  static void shrink(ColourGraph winner, PointSet carrier) {
    for (boolean shrank = true; shrank; ) {
      shrank = false;
      for (int cell = carrier.first(); cell < COUNT; cell = carrier.after(cell)) {
        long liveLow = carrier.low | winner.groups.low;
        long liveHigh = carrier.high | winner.groups.high;
        long nearLow = winner.touchingLow(cell) & liveLow;
        long nearHigh = winner.touchingHigh(cell) & liveHigh;
        int count = Points.count(nearLow, nearHigh);
        if (count > MAX_LIVE_NEIGHBOURS) {
          continue;
        }
        if (isClique(winner, nearLow, nearHigh)) {
          carrier.remove(cell);
          shrank = true;
          continue;
        }
        long low = nearLow & carrier.low;
        long high = nearHigh & carrier.high;
        for (int twin = after(low, high, cell); twin < COUNT; twin = after(low, high, twin)) {
          if (isClique(winner, nearLow & ~low(twin), nearHigh & ~high(twin))
              && isClique(
                  winner,
                  winner.touchingLow(twin) & liveLow & ~low(cell),
                  winner.touchingHigh(twin) & liveHigh & ~high(cell))) {
            carrier.remove(cell);
            carrier.remove(twin);
            shrank = true;
            break;
          }
        }
      }
    }
  }

  private static boolean isClique(ColourGraph graph, long low, long high) {
    for (int p = first(low, high); p < COUNT; p = after(low, high, p)) {
      if (!isWithin(low, high, graph.reachLow(p), graph.reachHigh(p))) {
        return false;
      }
    }
    return true;
  }
}
