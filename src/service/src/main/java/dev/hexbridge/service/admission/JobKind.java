package dev.hexbridge.service.admission;

/** A kind of work, by what it may wait for. */
public enum JobKind {
  /** Work of a few milliseconds at most, which has threads of its own and waits for no search. */
  QUICK,
  /** A search for a move, which may take any slot. */
  MOVE,
  /** A solve, analysis or review. Together they hold half of the slots at most. */
  ANALYSIS
}
