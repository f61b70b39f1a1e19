package dev.hexbridge.core.search.proof;

import dev.hexbridge.core.board.Colour;

/** Sees each board that takes a search to solve; training learns from these. */
public interface ProofObserver {
  /** Sees nothing. */
  ProofObserver NONE = new ProofObserver() {};

  /** Takes a new node that is still open, with what the move ordering saw of it. */
  default void opened(DfpnNode node, MoveFeatures features) {}

  /** Takes a node that was open, and has just been solved. */
  default void solved(DfpnNode node, Colour mover) {}
}
