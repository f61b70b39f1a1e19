package dev.hexbridge.core.tactics;

import static dev.hexbridge.core.tactics.Points.COUNT;
import static dev.hexbridge.core.tactics.Points.FIRST_EDGE;
import static dev.hexbridge.core.tactics.Points.LAST_EDGE;
import static dev.hexbridge.core.tactics.Points.after;
import static dev.hexbridge.core.tactics.Points.first;
import static dev.hexbridge.core.tactics.Points.high;
import static dev.hexbridge.core.tactics.Points.isWithin;
import static dev.hexbridge.core.tactics.Points.low;
import static dev.hexbridge.core.tactics.Points.meets;

import dev.hexbridge.core.board.Colour;

/**
 * One colour's recent proofs, for reuse on other boards grown from the same position.
 *
 * <p>Each proof is kept whole, so that an exchange of moves outside it costs no new proof. It is
 * also cut into segments, at each group that all of its chains pass through. The colour must hold
 * every segment on its own, so each is a virtual connection, and H-search takes it as given. Then a
 * fight at one edge is proven once, and not again after every probe at the other.
 */
public final class ProofCache {
  /** H-search finds smaller connections by itself. */
  private static final int MIN_SEGMENT_CELLS = 5;

  private final Colour colour;
  private final VcPatterns wins;
  private final VcPatterns segments;
  private ColourGraph root = new ColourGraph();

  private final PointSet solids = new PointSet();
  private final PointSet flooded = new PointSet();
  private final PointSet before = new PointSet();
  private final PointSet part = new PointSet();

  // For each group that cuts the proof: the group, and the cells on the first edge's side of it.
  private final CarrierList cuts = new CarrierList();

  ProofCache(Colour colour) {
    this.colour = colour;
    wins = new VcPatterns(colour);
    segments = new VcPatterns(colour);
  }

  /** Prepares for the boards grown from the same position as one, and forgets any other's. */
  void resetFor(GraphBoard board) {
    ColourGraph loaded = board.origin().graph(colour);
    if (loaded != root) {
      root = loaded;
      wins.clear();
      segments.clear();
    }
  }

  /** Returns the number of whole proofs stored so far. */
  public long winCount() {
    return wins.added();
  }

  /** Returns the whole proofs, ready to be matched from the one with a given number on. */
  public VcPatterns wins(long first) {
    return wins.rewind(first);
  }

  /** Stores a proof that the colour wins inside a carrier although the opponent is to move. */
  public void store(GraphBoard board, PointSet carrier) {
    addPattern(wins, board, carrier, FIRST_EDGE, LAST_EDGE);
    ColourGraph graph = board.graph(colour);
    findCuts(graph, carrier);
    if (cuts.end == 0) {
      return;
    }
    cuts.add(carrier.low, carrier.high, LAST_EDGE);
    // The cuts' sides are nested, so the smallest one that is left ends the next segment.
    before.clear();
    for (int from = FIRST_EDGE; from != LAST_EDGE; ) {
      int to = cuts.removeSmallest(part);
      part.retain(~before.low, ~before.high);
      before.addAll(part);
      if (part.count() >= MIN_SEGMENT_CELLS) {
        addPattern(segments, board, part, anchor(graph, from), anchor(graph, to));
      }
      from = to;
    }
  }

  private void findCuts(ColourGraph graph, PointSet carrier) {
    cuts.end = 0;
    PointSet groups = graph.groups;
    for (int group = groups.first(); group < FIRST_EDGE; group = groups.after(group)) {
      if (meets(graph.touchingLow(group), graph.touchingHigh(group), carrier.low, carrier.high)) {
        graph.flood(
            FIRST_EDGE,
            (carrier.low | groups.low) & ~low(group),
            (carrier.high | groups.high) & ~high(group),
            flooded);
        if (!flooded.has(LAST_EDGE)) {
          cuts.add(flooded.low & carrier.low, flooded.high & carrier.high, group);
        }
      }
    }
  }

  /**
   * Names a group, in a way that other boards understand, by a part of it that the segment touches.
   */
  private int anchor(ColourGraph graph, int group) {
    if (group < FIRST_EDGE) {
      for (int point = COUNT - 1; point >= 0; point--) {
        if (graph.groupOf(point) == group
            && meets(root.touchingLow(point), root.touchingHigh(point), part.low, part.high)) {
          return point;
        }
      }
    }
    return group;
  }

  /** Keeps a connection with only the stones that it needs. */
  private void addPattern(
      VcPatterns patterns, GraphBoard board, PointSet carrier, int one, int other) {
    solids.set(board.stones(colour));
    solids.addAll(root.groups);
    for (boolean shrank = true; shrank; ) {
      shrank = false;
      for (int point = solids.first(); point < COUNT; point = solids.after(point)) {
        if (point != one && point != other && isRedundant(point, carrier)) {
          solids.remove(point);
          shrank = true;
        }
      }
    }
    solids.retain(root.cells);
    patterns.add(solids, carrier, one, other);
  }

  /** Tells whether the other stones and groups join all that one joins. */
  private boolean isRedundant(int solid, PointSet carrier) {
    long nearLow = root.touchingLow(solid) & (solids.low | carrier.low);
    long nearHigh = root.touchingHigh(solid) & (solids.high | carrier.high);
    for (int p = first(nearLow, nearHigh); p < COUNT; p = after(nearLow, nearHigh, p)) {
      long low = root.touchingLow(p) | low(p);
      long high = root.touchingHigh(p) | high(p);
      long unusedLow = solids.low & ~low(solid);
      long unusedHigh = solids.high & ~high(solid);
      while (!isWithin(nearLow, nearHigh, low, high)) {
        int next = first(low & unusedLow, high & unusedHigh);
        if (next == COUNT) {
          return false;
        }
        unusedLow &= ~low(next);
        unusedHigh &= ~high(next);
        low |= root.touchingLow(next);
        high |= root.touchingHigh(next);
      }
    }
    return true;
  }

  /** Reads the cells of the proofs and segments that lacked two stones at the last seeding. */
  public void nearMisses(PointSet ofWins, PointSet ofSegments) {
    ofWins.set(wins.nearMisses);
    ofSegments.set(segments.nearMisses);
  }

  /** Seeds an H-search with the proofs and segments that hold on a board. */
  void seed(GraphBoard board, HSearch search) {
    seed(board, search, wins);
    seed(board, search, segments);
  }

  private void seed(GraphBoard board, HSearch search, VcPatterns patterns) {
    ColourGraph graph = board.graph(colour);
    patterns.rewind(0);
    while (patterns.next(board, part)) {
      int key = patterns.key();
      int one = graph.groupOf(patterns.one());
      int other = graph.groupOf(patterns.other());
      if (!graph.groups.has(one)) {
        one = other;
        other = graph.groupOf(patterns.one());
      }
      if (one == other || !graph.groups.has(one)) {
        continue;
      }
      if (other == key) {
        part.remove(key);
        search.assume(one, other, part, StaticAnalysis.ANY_MOVE);
      } else if (graph.groups.has(other)) {
        search.assume(one, other, part, key);
      }
    }
  }
}
