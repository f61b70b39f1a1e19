package dev.hexbridge.core.board;

/** One of the two sides. */
public enum Colour {
  /** Moves first, and joins the top row to the bottom row. */
  RED("red"),
  /** Joins the left column to the right column. */
  BLUE("blue");

  private final String label;

  Colour(String label) {
    this.label = label;
  }

  /** Returns the other side. */
  public Colour opponent() {
    return this == RED ? BLUE : RED;
  }

  /** Returns {@code red} or {@code blue}. */
  @Override
  public String toString() {
    return label;
  }
}
