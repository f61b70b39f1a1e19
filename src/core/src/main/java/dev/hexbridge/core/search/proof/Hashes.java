package dev.hexbridge.core.search.proof;

/** The step from which the solver's hashes are built. */
final class Hashes {
  private Hashes() {}

  /** Spreads every bit of a value over the whole result. */
  static long mix(long value) {
    long mixed = (value ^ value >>> 32) * 0x9e3779b97f4a7c15L;
    mixed = (mixed ^ mixed >>> 29) * 0xbf58476d1ce4e5b9L;
    return mixed ^ mixed >>> 32;
  }
}
