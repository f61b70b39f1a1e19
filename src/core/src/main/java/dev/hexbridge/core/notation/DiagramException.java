package dev.hexbridge.core.notation;

import dev.hexbridge.core.board.InvalidInputException;

/**
 * A diagram that gives no one game. Its kind lets a caller name the field or option that mends it.
 */
public final class DiagramException extends InvalidInputException {
  /** What is wrong. */
  public enum Kind {
    /** The size given is not the rows' own. */
    OTHER_SIZE,
    /** The stones do not say who moves. */
    MOVER_UNKNOWN,
    /** The stones do not say whether a swap is still possible. */
    SWAP_UNKNOWN,
    /** A swap is said to be possible, without the pie rule. */
    SWAP_WITHOUT_RULE,
    /** A swap is said to be possible, but the stones allow none. */
    SWAP_IMPOSSIBLE
  }

  private final Kind kind;

  DiagramException(Kind kind, String message) {
    super(message);
    this.kind = kind;
  }

  /** Returns what is wrong. */
  public Kind kind() {
    return kind;
  }
}
