package dev.hexbridge.core.tactics;

import static dev.hexbridge.core.tactics.Points.COUNT;
import static dev.hexbridge.core.tactics.Points.after;
import static dev.hexbridge.core.tactics.Points.count;
import static dev.hexbridge.core.tactics.Points.first;
import static dev.hexbridge.core.tactics.Points.high;
import static dev.hexbridge.core.tactics.Points.isWithin;
import static dev.hexbridge.core.tactics.Points.low;
import static dev.hexbridge.core.tactics.Points.meets;

/**
 * The virtual connections found between two points, and the OR rule over them.
 *
 * <p>A connection's <em>carrier</em> is the set of empty cells that it needs. A <em>full</em>
 * connection holds even if the opponent moves first; a <em>semi</em> needs a first move at its
 * <em>key</em>. A full is kept only if it replaces another or survives a move that breaks all the
 * others, since nothing else adds to what can be proved.
 */
public final class VcList {
  private static final int MAX_FULLS = 12;
  private static final int MAX_SEMIS = 32;

  /** Places held back for semis that shrink the intersection. */
  private static final int RESERVED_SEMIS = 4;

  private final long[] fulls = new long[2 * MAX_FULLS];
  private final long[] semis = new long[2 * MAX_SEMIS];
  private final byte[] keys = new byte[MAX_SEMIS];
  private int fullCount;
  private int semiCount;

  int one;
  int other;
  boolean awaitsOrRule;

  // The cells in every full, and in every semi.
  private long fullsLow;
  private long fullsHigh;
  private long semisLow;
  private long semisHigh;

  // The cells in every semi found since the OR rule last ran.
  private long recentLow;
  private long recentHigh;

  // The cells that stones on the two ends would capture.
  private long capturedLow;
  private long capturedHigh;

  VcList() {}

  void reset(int oneEnd, int otherEnd, long[] captured) {
    one = oneEnd;
    other = otherEnd;
    awaitsOrRule = false;
    fullCount = semiCount = 0;
    fullsLow = fullsHigh = semisLow = semisHigh = recentLow = recentHigh = -1;
    capturedLow = captured[2 * one] | captured[2 * other];
    capturedHigh = captured[2 * one + 1] | captured[2 * other + 1];
  }

  /** Returns one end. */
  public int one() {
    return one;
  }

  /** Returns the other end. */
  public int other() {
    return other;
  }

  /** Returns the number of full connections. */
  public int fullCount() {
    return fullCount;
  }

  /** Returns the number of semi-connections. */
  public int semiCount() {
    return semiCount;
  }

  /** Reads the carrier of a full connection. */
  public void full(int index, PointSet carrier) {
    carrier.set(fulls[2 * index], fulls[2 * index + 1]);
  }

  /** Reads the carrier of a semi-connection, which holds its key. */
  public void semi(int index, PointSet carrier) {
    carrier.set(semis[2 * index], semis[2 * index + 1]);
  }

  /** Returns the key of a semi-connection. */
  public int key(int index) {
    return keys[index];
  }

  /** Reads the cells at which one move breaks every full connection. There must be one. */
  public void weakCells(PointSet cells) {
    cells.set(fullsLow, fullsHigh);
  }

  /** Reads the cells at which one move breaks every semi. There must be one. */
  public void defences(PointSet cells) {
    cells.set(semisLow, semisHigh);
  }

  /** Returns the size of the first full connection's carrier or, with none, the first semi's. */
  public int firstCarrierSize() {
    long[] carriers = fullCount > 0 ? fulls : semis;
    return fullCount + semiCount == 0 ? COUNT : count(carriers[0], carriers[1]);
  }

  boolean holdsFull(long low, long high) {
    return holds(fulls, fullCount, low, high);
  }

  boolean needsSemi(long low, long high) {
    return outlastsFulls(low, high) && holds(semis, semiCount, low, high);
  }

  private static boolean holds(long[] carriers, int count, long low, long high) {
    for (int at = 2 * count - 2; at >= 0; at -= 2) {
      if (carriers[at] == low && carriers[at + 1] == high) {
        return true;
      }
    }
    return false;
  }

  private boolean outlastsFulls(long low, long high) {
    return !isWithin(fullsLow, fullsHigh, low, high);
  }

  /** Offers a full connection, and tells whether it was kept. */
  boolean addFull(long low, long high) {
    int kept = 0;
    for (int index = 0; index < fullCount; index++) {
      long oldLow = fulls[2 * index];
      long oldHigh = fulls[2 * index + 1];
      if (isWithin(oldLow, oldHigh, low, high)) {
        return false;
      }
      if (!isWithin(low, high, oldLow, oldHigh)) {
        fulls[2 * kept] = oldLow;
        fulls[2 * kept++ + 1] = oldHigh;
      }
    }
    if (kept == fullCount && (kept == MAX_FULLS || !outlastsFulls(low, high))) {
      return false;
    }
    fulls[2 * kept] = low;
    fulls[2 * kept + 1] = high;
    fullCount = kept + 1;
    fullsLow &= low;
    fullsHigh &= high;
    return true;
  }

  /** Offers a semi-connection, and tells whether it was kept. */
  boolean addSemi(long low, long high, int key) {
    if (!outlastsFulls(low, high)) {
      return false;
    }
    boolean replaces = false;
    for (int at = 0; at < 2 * semiCount; at += 2) {
      if (isWithin(semis[at], semis[at + 1], low, high)) {
        return false;
      }
      replaces |= isWithin(low, high, semis[at], semis[at + 1]);
    }
    if (replaces) {
      dropSemisAround(low, high);
    }
    int kept = semiCount;
    if (!replaces && kept >= MAX_SEMIS - RESERVED_SEMIS) {
      if (kept == MAX_SEMIS || isWithin(semisLow, semisHigh, low, high)) {
        return false;
      }
    }
    semis[2 * kept] = low;
    semis[2 * kept + 1] = high;
    keys[kept] = (byte) key;
    semiCount = kept + 1;
    semisLow &= low;
    semisHigh &= high;
    recentLow &= low;
    recentHigh &= high;
    return true;
  }

  private void dropSemisAround(long low, long high) {
    int kept = 0;
    for (int index = 0; index < semiCount; index++) {
      long oldLow = semis[2 * index];
      long oldHigh = semis[2 * index + 1];
      semis[2 * kept] = oldLow;
      semis[2 * kept + 1] = oldHigh;
      keys[kept] = keys[index];
      kept += isWithin(low, high, oldLow, oldHigh) ? 0 : 1;
    }
    semiCount = kept;
  }

  /** Tells whether no one move breaks all the semis, so that the OR rule can apply. */
  boolean semisCover() {
    return isWithin(semisLow, semisHigh, capturedLow, capturedHigh);
  }

  /** The OR rule: finds a first full connection, then one that avoids each weak cell. */
  void applyOrRule(HSearch search) {
    if (fullCount == 0) {
      unite(0, 0, search);
    }
    dropSemisAround(fullsLow, fullsHigh);
    // Only a weak cell that two semis avoid, one of them new, can be got round.
    long onceLow = 0;
    long onceHigh = 0;
    long low = 0;
    long high = 0;
    for (int at = 0; at < 2 * semiCount; at += 2) {
      low |= onceLow & ~semis[at];
      high |= onceHigh & ~semis[at + 1];
      onceLow |= ~semis[at];
      onceHigh |= ~semis[at + 1];
    }
    low &= fullsLow & ~recentLow;
    high &= fullsHigh & ~recentHigh;
    recentLow = recentHigh = -1;
    for (int cell = first(low, high); cell < COUNT; cell = after(low, high, cell)) {
      unite(low(cell), high(cell), search);
      low &= fullsLow;
      high &= fullsHigh;
    }
  }

  /** Unites semis that avoid some cells and have no cell in common, with a small carrier. */
  private void unite(long avoidLow, long avoidHigh, HSearch search) {
    long commonLow = -1;
    long commonHigh = -1;
    int usable = 0;
    for (int index = 0; index < semiCount; index++) {
      long touches = (semis[2 * index] & avoidLow) | (semis[2 * index + 1] & avoidHigh);
      long skip = (touches | -touches) >> 63;
      commonLow &= semis[2 * index] | skip;
      commonHigh &= semis[2 * index + 1] | skip;
      usable |= (int) (skip + 1) << index;
    }
    long unionLow = 0;
    long unionHigh = 0;
    if ((commonLow | commonHigh) != 0) {
      // Semis may still share cells that the ends capture, since a move there is wasted.
      if (!isWithin(commonLow, commonHigh, capturedLow, capturedHigh)
          || meets(capturedLow, capturedHigh, avoidLow, avoidHigh)) {
        return;
      }
      unionLow = capturedLow;
      unionHigh = capturedHigh;
    }
    commonLow = ~unionLow;
    commonHigh = ~unionHigh;
    while ((commonLow | commonHigh) != 0) {
      int cheapest = Integer.MAX_VALUE;
      for (int rest = usable; rest != 0; rest &= rest - 1) {
        int index = Integer.numberOfTrailingZeros(rest);
        long low = semis[2 * index];
        long high = semis[2 * index + 1];
        if (isWithin(commonLow, commonHigh, low, high)) {
          usable &= ~(1 << index);
        } else {
          int cost =
              4 * count(unionLow | low, unionHigh | high)
                  + count(commonLow & low, commonHigh & high);
          cheapest = Math.min(cheapest, cost * Integer.SIZE + index);
        }
      }
      int at = 2 * (cheapest % Integer.SIZE);
      commonLow &= semis[at];
      commonHigh &= semis[at + 1];
      unionLow |= semis[at];
      unionHigh |= semis[at + 1];
    }
    search.addFull(this, unionLow & ~low(one) & ~low(other), unionHigh & ~high(one) & ~high(other));
  }
}
