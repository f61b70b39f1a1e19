package dev.hexbridge.core.tactics;

import java.util.Arrays;

/** A growing list of carriers, each with a number that says what it belongs to. */
final class Carriers {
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
}
