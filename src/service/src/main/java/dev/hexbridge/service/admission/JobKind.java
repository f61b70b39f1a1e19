package dev.hexbridge.service.admission;

/** A kind of work, by what it may wait for. */
public enum JobKind {
  /** Work of a few milliseconds at most, which has threads of its own and waits for no search. */
  QUICK,
  /** A search for a move, which goes first on the cores. */
  MOVE,
  /** A solve, analysis or review. They have slots of their own, and share what the moves leave. */
  ANALYSIS,
  /** Parsing a body that is too long for an I/O thread, such as a game with comments. */
  BODY,
  /** The same for a far longer one, in a queue of its own so that it keeps no usual one waiting. */
  LARGE_BODY;

  boolean isSearch() {
    return this == MOVE || this == ANALYSIS;
  }
}
