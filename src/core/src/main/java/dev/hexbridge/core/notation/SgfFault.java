package dev.hexbridge.core.notation;

import dev.hexbridge.core.board.InvalidInputException;

/** A fault at some offset of a game's SGF. {@link SgfText} turns that into a line and a column. */
final class SgfFault extends InvalidInputException {
  private final int offset;

  SgfFault(int offset, String message) {
    super(message);
    this.offset = offset;
  }

  int offset() {
    return offset;
  }
}
