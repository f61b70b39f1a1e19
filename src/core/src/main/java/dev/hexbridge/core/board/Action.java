package dev.hexbridge.core.board;

/** A move that places no stone. */
public enum Action implements Move {
  /** Gives the turn away. */
  PASS("pass"),
  /** Mirrors and recolours the first stone; the first mover's colour moves again. */
  SWAP_PIECES("swap-pieces"),
  /** The players exchange colours; the board and the colour to move stay. */
  SWAP_SIDES("swap-sides"),
  /** Ends the game in the opponent's favour. */
  RESIGN("resign"),
  /** Ends the game in the opponent's favour against the player's will, as a loss on time does. */
  FORFEIT("forfeit");

  private final String token;

  Action(String token) {
    this.token = token;
  }

  @Override
  public boolean isSwap() {
    return this == SWAP_PIECES || this == SWAP_SIDES;
  }

  @Override
  public boolean concedes() {
    return this == RESIGN || this == FORFEIT;
  }

  @Override
  public String toString() {
    return token;
  }
}
