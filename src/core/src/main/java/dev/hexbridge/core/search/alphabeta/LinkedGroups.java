package dev.hexbridge.core.search.alphabeta;

import static dev.hexbridge.core.search.alphabeta.Groups.EDGES;
import static dev.hexbridge.core.search.alphabeta.Groups.FIRST_EDGE;
import static dev.hexbridge.core.search.alphabeta.Groups.LAST_EDGE;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.distances.Edge;

/**
 * One colour's groups, joined where bridges or ziggurats hold them together. A ziggurat may overlap
 * other links, so a chain is an estimate and proves nothing.
 */
final class LinkedGroups {
  private final SearchBoard board;
  private final Colour colour;
  private final int words;
  private final Ziggurat[] ziggurats;
  private final long[] scratch;
  private int[] leaders = new int[0];

  /** Each chain's empty neighbours, one set after the other, the two edges' first. */
  long[] liberties = new long[0];

  int count;

  LinkedGroups(SearchBoard board, Colour colour) {
    this.board = board;
    this.colour = colour;
    words = board.geometry.words;
    scratch = new long[words];
    ziggurats =
        new Ziggurat[] {
          new Ziggurat(board.geometry, Edge.first(colour)),
          new Ziggurat(board.geometry, Edge.last(colour))
        };
  }

  /**
   * Finds the chains, and tells whether one runs from edge to edge. What is left to do then is to
   * fill it in, so each group is kept as a chain of its own.
   */
  boolean find() {
    Groups groups = board.groups(colour);
    if (leaders.length < groups.count) {
      leaders = new int[2 * groups.count];
      liberties = new long[leaders.length * words];
    }
    separate(groups);
    joinBridges(groups);
    joinZiggurats(groups);
    boolean spans = leader(LAST_EDGE) == FIRST_EDGE;
    if (spans) {
      separate(groups);
    }
    collectLiberties(groups);
    return spans;
  }

  private void separate(Groups groups) {
    for (int group = 0; group < groups.count; group++) {
      leaders[group] = group;
    }
  }

  private void joinBridges(Groups groups) {
    // A cell that touches three groups would have to serve two bridges at once.
    long[] carriers = scratch;
    for (int index = 0; index < words; index++) {
      long once = 0;
      long twice = 0;
      long thrice = 0;
      for (int group = 0; group < groups.count; group++) {
        long halo = groups.halos[group * words + index];
        thrice |= twice & halo;
        twice |= once & halo;
        once |= halo;
      }
      carriers[index] = twice & ~thrice & board.empty[index];
    }
    for (int one = 1; one < groups.count; one++) {
      if (groups.countLinks(one, one, carriers) >= 2) {
        for (int other = 0; other < one; other++) {
          if (groups.countLinks(one, other, carriers) >= 2) {
            join(one, other);
          }
        }
      }
    }
  }

  private void joinZiggurats(Groups groups) {
    long[] stones = board.stones(colour);
    long[] usable = scratch;
    for (int index = 0; index < words; index++) {
      usable[index] = stones[index] | board.empty[index];
    }
    for (int edge = 0; edge < EDGES; edge++) {
      Ziggurat ziggurat = ziggurats[edge];
      for (int index = 0; index < words; index++) {
        for (long word = stones[index] & ziggurat.row[index]; word != 0; word &= word - 1) {
          int stone = BitboardGeometry.lowest(index, word);
          if (ziggurat.holds(stone, usable)) {
            join(edge, groups.touching(stone, 0));
          }
        }
      }
    }
  }

  private void collectLiberties(Groups groups) {
    count = 0;
    for (int group = 0; group < groups.count; group++) {
      // A leader comes before its followers, so its entry already names its chain.
      boolean leads = leaders[group] == group;
      int chain = leads ? count++ : leaders[leaders[group]];
      leaders[group] = chain;
      for (int index = 0; index < words; index++) {
        long known = leads ? 0 : liberties[chain * words + index];
        long added = groups.halos[group * words + index] & board.empty[index];
        liberties[chain * words + index] = known | added;
      }
    }
  }

  private void join(int one, int other) {
    int first = leader(one);
    int second = leader(other);
    leaders[Math.max(first, second)] = Math.min(first, second);
  }

  private int leader(int group) {
    int leader = group;
    while (leaders[leader] != leader) {
      leader = leaders[leader];
    }
    return leader;
  }
}
