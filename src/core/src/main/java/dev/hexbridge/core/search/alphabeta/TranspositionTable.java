package dev.hexbridge.core.search.alphabeta;

/**
 * What a search has learnt about positions, by their keys. It starts tiny and grows as it fills, so
 * a short search pays for no more than it uses.
 */
final class TranspositionTable {
  /** What {@link #find} returns for an unknown position. */
  static final long MISSING = 0;

  private static final int FIRST_SLOTS = 1 << 4;
  private static final int MOST_SLOTS = 1 << 19;
  private static final long AT_LEAST = 1L << 48;
  private static final long AT_MOST = 1L << 49;

  /** Two longs a slot: the whole key, because proofs rest on it, then the entry. */
  private long[] slots = new long[2 * FIRST_SLOTS];

  private int filled;

  /** Returns a position's entry, to be read by the static methods, or {@link #MISSING}. */
  long find(long key) {
    int at = indexOf(key);
    return slots[at] == key ? slots[at + 1] : MISSING;
  }

  /** Records the outcome of a search within a window, as seen from the position itself. */
  void store(long key, int move, int depth, int score, boolean atLeast, boolean atMost) {
    long bounds = (atLeast ? AT_LEAST : 0) | (atMost ? AT_MOST : 0);
    put(key, bounds | (long) depth << 32 | (move + 1L) << 16 | (score & 0xFFFF));
    int capacity = slots.length / 2;
    if (filled > capacity / 4 && capacity < MOST_SLOTS) {
      grow();
    }
  }

  /** Returns an entry's best move, which for a missing entry is {@link BitboardGeometry#NONE}. */
  static int move(long entry) {
    return (char) (entry >>> 16) - 1;
  }

  static int score(long entry) {
    return (short) entry;
  }

  /** Tells whether an entry's score, counted from the root, makes a new search needless. */
  static boolean settles(long entry, int score, int depth, int alpha, int beta) {
    boolean deepEnough = (char) (entry >>> 32) >= depth;
    return ((entry & AT_LEAST) != 0 && score >= beta && (deepEnough || Score.isWin(score)))
        || ((entry & AT_MOST) != 0 && score <= alpha && (deepEnough || Score.isLoss(score)));
  }

  private void put(long key, long entry) {
    int at = indexOf(key);
    filled += slots[at + 1] == MISSING ? 1 : 0;
    slots[at] = key;
    slots[at + 1] = entry;
  }

  private void grow() {
    long[] old = slots;
    slots = new long[2 * old.length];
    filled = 0;
    for (int at = 0; at < old.length; at += 2) {
      if (old[at + 1] != MISSING) {
        put(old[at], old[at + 1]);
      }
    }
  }

  private int indexOf(long key) {
    return (int) key & (slots.length - 2);
  }
}
