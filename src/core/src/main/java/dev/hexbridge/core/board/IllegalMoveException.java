package dev.hexbridge.core.board;

/** A move that the rules do not allow in its game. */
public final class IllegalMoveException extends InvalidInputException {
  IllegalMoveException(int number, Move move, String fault) {
    super("Move " + number + ", " + move + ", " + fault + ".");
  }
}
