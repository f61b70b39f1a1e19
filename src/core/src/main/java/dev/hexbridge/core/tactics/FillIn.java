package dev.hexbridge.core.tactics;

import static dev.hexbridge.core.tactics.Points.COUNT;
import static dev.hexbridge.core.tactics.Points.meets;

import dev.hexbridge.core.board.Colour;

/**
 * Fills every cell whose fate is settled, which changes no result: {@linkplain InferiorCells dead
 * and captured cells}, and walled-off regions.
 *
 * <p>A region is a connected set of empty cells. If it touches at most one of a colour's groups, no
 * chain passes through it, and it is dead. If it touches two, all it can do for that colour is to
 * join them, so it is captured when they have a full connection inside it.
 */
final class FillIn {
  private final HSearch hSearch;
  private final PointSet unseen = new PointSet();
  private final PointSet region = new PointSet();

  /** Uses, and overwrites, the given search. */
  FillIn(HSearch hSearch) {
    this.hSearch = hSearch;
  }

  /** Fills a board until nothing more can be filled, or a colour is connected. */
  void fill(GraphBoard board) {
    do {
      fillCells(board);
    } while (board.connected() == null && fillRegions(board));
  }

  void fillCells(GraphBoard board) {
    Colour colour = Colour.RED;
    for (int quiet = 0; quiet < 2 && board.connected() == null; colour = colour.opponent()) {
      quiet = InferiorCells.fill(board, colour, region) ? 0 : quiet + 1;
    }
  }

  /** Fills the first region that is settled; tells whether there was one. */
  boolean fillRegions(GraphBoard board) {
    unseen.set(board.cells());
    while (!unseen.isEmpty()) {
      board.graph(Colour.RED).flood(unseen.first(), unseen.low, unseen.high, region);
      unseen.retain(~region.low, ~region.high);
      boolean walledOff = !meets(region.low, region.high, board.frontier.low, board.frontier.high);
      if (walledOff && (fillRegion(board, Colour.RED) || fillRegion(board, Colour.BLUE))) {
        return true;
      }
    }
    return false;
  }

  private boolean fillRegion(GraphBoard board, Colour colour) {
    ColourGraph graph = board.graph(colour);
    int one = COUNT;
    int other = COUNT;
    for (int group = graph.groups.first(); group < COUNT; group = graph.groups.after(group)) {
      if (meets(graph.touchingLow(group), graph.touchingHigh(group), region.low, region.high)) {
        if (other < COUNT) {
          return false;
        }
        other = one;
        one = group;
      }
    }
    boolean dead = other == COUNT;
    if (!dead) {
      // Joining the edges is the whole game, which the caller looks at anyway.
      if (other == Points.FIRST_EDGE) {
        return false;
      }
      if (hSearch.connectWithin(graph, region, one, other).fullCount() == 0) {
        return false;
      }
    }
    for (int cell = region.first(); cell < COUNT; cell = region.after(cell)) {
      if (dead) {
        board.discard(cell);
      } else {
        board.capture(cell, colour);
      }
    }
    return true;
  }
}
