package dev.hexbridge.core.search.alphabeta;

/**
 * Spreads over the empty cells from one of a colour's edges, a layer at a time. Cells that touch
 * the same chain count as neighbours.
 *
 * <p>The layers are two-distances (van Rijswijck, 2000): the opponent can block the best way into a
 * cell, so the cell lies one beyond its second nearest neighbour. A cell with a single way in is
 * reached too, two layers late, so every distance is finite until the game is over.
 */
final class TwoDistanceFlood {
  private final BitboardGeometry geometry;
  private final LinkedGroups chains;
  private final int words;
  private final long[] unreached;
  private final long[] once;
  private final long[] twice;
  private final long[] onceBefore;
  private final long[] onceLongBefore;
  private int[] open = new int[0];
  private int openCount;
  private boolean blockable;

  /** The cells of the present layer. */
  final long[] front;

  TwoDistanceFlood(BitboardGeometry geometry, LinkedGroups chains) {
    this.geometry = geometry;
    this.chains = chains;
    words = geometry.words;
    unreached = new long[words];
    once = new long[words];
    twice = new long[words];
    onceBefore = new long[words];
    onceLongBefore = new long[words];
    front = new long[words];
  }

  /**
   * Makes the first layer: the liberties of an edge's chain.
   *
   * @param blockable whether the layers are two-distances, or else plain shortest paths
   */
  void start(int edge, long[] empty, boolean blockable) {
    this.blockable = blockable;
    for (int index = 0; index < words; index++) {
      front[index] = chains.liberties[edge * words + index];
      unreached[index] = empty[index] & ~front[index];
      once[index] = 0;
      twice[index] = 0;
      onceBefore[index] = 0;
      onceLongBefore[index] = 0;
    }
    if (open.length < chains.count) {
      open = new int[2 * chains.count];
    }
    openCount = 0;
    for (int chain = 0; chain < chains.count; chain++) {
      if (chain != edge) {
        open[openCount++] = chain << 1;
      }
    }
  }

  /** Tells whether the present layer touches a chain. */
  boolean touches(int chain) {
    long common = 0;
    for (int index = 0; index < words; index++) {
      common |= front[index] & chains.liberties[chain * words + index];
    }
    return common != 0;
  }

  /** Moves on to the next layer, which may be empty. */
  void advance() {
    spreadThroughChains();
    int stride = geometry.stride;
    long before = 0;
    long here = front[0];
    for (int index = 0; index < words; index++) {
      long after = index + 1 < words ? front[index + 1] : 0;
      long west = here << 1 | before >>> 63;
      long east = here >>> 1 | after << 63;
      long northWest = here << stride | before >>> -stride;
      long northEast = here << (stride - 1) | before >>> (1 - stride);
      long southEast = here >>> stride | after << -stride;
      long southWest = here >>> (stride - 1) | after << (1 - stride);
      long beside = west | east;
      long above = northWest | northEast;
      long below = southWest | southEast;
      long one = once[index];
      long two = twice[index] | (west & east) | (northWest & northEast) | (southWest & southEast);
      two |= (one & beside) | (above & below) | ((one | beside) & (above | below));
      one |= beside | above | below;
      long late = blockable ? onceLongBefore[index] : one;
      long next = (two | late) & unreached[index];
      onceLongBefore[index] = onceBefore[index];
      onceBefore[index] = one;
      once[index] = one;
      twice[index] = two;
      unreached[index] ^= next;
      front[index] = next;
      before = here;
      here = after;
    }
  }

  /** An entry of {@code open} is a chain, and in its low bit whether one way in is known. */
  private void spreadThroughChains() {
    long[] liberties = chains.liberties;
    for (int slot = openCount - 1; slot >= 0; slot--) {
      int start = (open[slot] >> 1) * words;
      int ways = 0;
      for (int index = 0; index < words; index++) {
        ways += Long.bitCount(front[index] & liberties[start + index]);
      }
      if (ways == 0) {
        continue;
      }
      if (ways + (open[slot] & 1) >= 2) {
        for (int index = 0; index < words; index++) {
          twice[index] |= liberties[start + index];
        }
        open[slot] = open[--openCount];
      } else {
        open[slot] |= 1;
        countOneWay(liberties, start);
      }
    }
  }

  private void countOneWay(long[] liberties, int start) {
    int entryIndex = 0;
    while ((front[entryIndex] & liberties[start + entryIndex]) == 0) {
      entryIndex++;
    }
    int entry =
        BitboardGeometry.lowest(entryIndex, front[entryIndex] & liberties[start + entryIndex]);
    for (int index = 0; index < words; index++) {
      // The entry's own neighbours are counted by the shifts.
      long beyond = liberties[start + index] & ~geometry.around[entry * words + index];
      twice[index] |= once[index] & beyond;
      once[index] |= beyond;
    }
  }
}
