package dev.hexbridge.core.tactics;

import dev.hexbridge.core.board.Colour;
import org.jspecify.annotations.Nullable;

/** A position as both colours' {@linkplain Graph graphs}, over the same numbered empty cells. */
public final class Board {
  private final Graph red = new Graph();
  private final Graph blue = new Graph();
  private final PointSet capturedByRed = new PointSet();
  private final PointSet capturedByBlue = new PointSet();

  /** Returns a colour's view. */
  public Graph graph(Colour colour) {
    return colour == Colour.RED ? red : blue;
  }

  /** Returns the empty cells. */
  public PointSet cells() {
    return red.cells;
  }

  /**
   * Returns the cells filled in for a colour since this board was loaded or copied. A proof of that
   * colour's win must list them, because it holds them only by answering there.
   */
  public PointSet captured(Colour colour) {
    return colour == Colour.RED ? capturedByRed : capturedByBlue;
  }

  /** Returns the colour whose edges are joined, by stones or by filled cells, or null. */
  public @Nullable Colour connected() {
    return red.connected() ? Colour.RED : blue.connected() ? Colour.BLUE : null;
  }

  /** Makes this board the same as another. */
  public void copy(Board other) {
    red.copy(other.red);
    blue.copy(other.blue);
    forgetCaptures();
  }

  /** Puts a stone on an empty cell. */
  public void place(int cell, Colour colour) {
    graph(colour).take(cell);
    graph(colour.opponent()).lose(cell);
  }

  void capture(int cell, Colour colour) {
    place(cell, colour);
    captured(colour).add(cell);
  }

  /** Removes a cell whose colour cannot matter. */
  void discard(int cell) {
    red.lose(cell);
    blue.lose(cell);
  }

  void forgetCaptures() {
    capturedByRed.clear();
    capturedByBlue.clear();
  }
}
