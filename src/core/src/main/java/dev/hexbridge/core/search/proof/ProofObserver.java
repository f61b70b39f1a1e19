package dev.hexbridge.core.search.proof;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.tactics.GraphBoard;

/** Sees each board that takes a search to solve; training learns from these. */
public interface ProofObserver {
  /** Takes a board that has just been solved, with its node. */
  void solved(GraphBoard board, Colour mover, DfpnNode node);
}
