package dev.hexbridge.core.tactics;

/** A mutable {@linkplain Points set of points}, for results that outlive a loop. */
public final class PointSet {
  /** Points 0 to 63. */
  public long low;

  /** Points 64 to 127. */
  public long high;

  /** Replaces the set. */
  public void set(long newLow, long newHigh) {
    low = newLow;
    high = newHigh;
  }

  /** Copies another set. */
  public void set(PointSet other) {
    set(other.low, other.high);
  }

  /** Empties the set. */
  public void clear() {
    set(0, 0);
  }

  /** Adds one point. */
  public void add(int point) {
    addAll(Points.low(point), Points.high(point));
  }

  /** Adds a set. */
  public void addAll(long otherLow, long otherHigh) {
    low |= otherLow;
    high |= otherHigh;
  }

  /** Adds a set. */
  public void addAll(PointSet other) {
    addAll(other.low, other.high);
  }

  /** Removes one point. */
  public void remove(int point) {
    retain(~Points.low(point), ~Points.high(point));
  }

  /** Keeps only the points that are in another set too. */
  public void retain(long otherLow, long otherHigh) {
    low &= otherLow;
    high &= otherHigh;
  }

  /** Keeps only the points that are in another set too. */
  public void retain(PointSet other) {
    retain(other.low, other.high);
  }

  /** Tells whether the set holds a point. */
  public boolean has(int point) {
    return Points.has(low, high, point);
  }

  /** Tells whether the set holds nothing. */
  public boolean isEmpty() {
    return (low | high) == 0;
  }

  /** Returns the number of points. */
  public int count() {
    return Points.count(low, high);
  }

  /** Returns the lowest point, or {@link Points#COUNT} if there is none. */
  public int first() {
    return Points.first(low, high);
  }

  /** Returns the lowest point above a given one, or {@link Points#COUNT} if there is none. */
  public int after(int point) {
    return Points.after(low, high, point);
  }
}
