package dev.hexbridge.core.board;

/** One ply: a stone on a {@link Cell}, or an {@link Action}. {@code toString} gives its token. */
public sealed interface Move permits Cell, Action {
  /** Tells whether this is either kind of swap. */
  default boolean isSwap() {
    return false;
  }

  /** Tells whether this is a resignation or a forfeit. */
  default boolean concedes() {
    return false;
  }
}
