package dev.hexbridge.core.tactics;

/**
 * Sets of points, held in two words so that they stay in registers. A point is an empty cell, a
 * group of stones or an edge, numbered from 0 to 127.
 */
public final class Points {
  /** The number of points; also what {@link #first} and {@link #after} give for "no more". */
  public static final int COUNT = 128;

  /** A colour's top or left edge, with the stones joined to it. */
  public static final int FIRST_EDGE = COUNT - 2;

  /** A colour's bottom or right edge, with the stones joined to it. */
  public static final int LAST_EDGE = COUNT - 1;

  /** Both edges, in a set's high word. */
  public static final long EDGES = high(FIRST_EDGE) | high(LAST_EDGE);

  private Points() {}

  /** Returns the low word of the set that holds one point. */
  public static long low(int point) {
    return (long) (~point >>> 6 & 1) << point;
  }

  /** Returns the high word of the set that holds one point. */
  public static long high(int point) {
    return (long) (point >>> 6) << point;
  }

  /** Tells whether a set holds a point. */
  public static boolean has(long low, long high, int point) {
    return ((point < Long.SIZE ? low : high) >>> point & 1) != 0;
  }

  /** Tells whether two sets have a point in common. */
  public static boolean meets(long low, long high, long otherLow, long otherHigh) {
    return ((low & otherLow) | (high & otherHigh)) != 0;
  }

  /** Tells whether every point of one set is in another. */
  public static boolean isWithin(long low, long high, long otherLow, long otherHigh) {
    return !meets(low, high, ~otherLow, ~otherHigh);
  }

  /** Returns the number of points in a set. */
  public static int count(long low, long high) {
    return Long.bitCount(low) + Long.bitCount(high);
  }

  /** Returns a set's lowest point. */
  public static int first(long low, long high) {
    return low != 0 ? Long.numberOfTrailingZeros(low) : 64 + Long.numberOfTrailingZeros(high);
  }

  /** Returns a set's lowest point above a given one. */
  public static int after(long low, long high, int point) {
    return point < Long.SIZE
        ? first(low & -2L << point, high)
        : 64 + Long.numberOfTrailingZeros(high & -2L << point);
  }
}
