package dev.hexbridge.core.tactics;

import java.util.Arrays;

/** A growing list of carriers, each with a number that says what it belongs to. */
final class CarrierList {
  /** The words that one entry takes: low, high and the number. */
  static final int ENTRY = 3;

  long[] words = new long[16 * ENTRY];
  int end;

  void add(long low, long high, int tag) {
    if (end == words.length) {
      words = Arrays.copyOf(words, 2 * end);
    }
    words[end] = low;
    words[end + 1] = high;
    words[end + 2] = tag;
    end += ENTRY;
  }

  /** Removes the first of the smallest carriers, reads it, and returns its number. */
  int removeSmallest(PointSet carrier) {
    int smallest = 0;
    for (int at = ENTRY; at < end; at += ENTRY) {
      int count = Points.count(words[at], words[at + 1]);
      smallest = count < Points.count(words[smallest], words[smallest + 1]) ? at : smallest;
    }
    carrier.set(words[smallest], words[smallest + 1]);
    int tag = (int) words[smallest + 2];
    end -= ENTRY;
    System.arraycopy(words, smallest + ENTRY, words, smallest, end - smallest);
    return tag;
  }
}
