package dev.hexbridge.core.tactics;

import dev.hexbridge.core.board.Colour;
import org.jspecify.annotations.Nullable;

/**
 * A position as both colours' {@linkplain ColourGraph graphs}, over the same numbered empty cells.
 */
public final class GraphBoard {
  private final ColourGraph red = new ColourGraph();
  private final ColourGraph blue = new ColourGraph();
  private final PointSet redStones = new PointSet();
  private final PointSet blueStones = new PointSet();
  private final PointSet capturedByRed = new PointSet();
  private final PointSet capturedByBlue = new PointSet();

  /** The cells that touch an empty cell which was not loaded. They must not be filled in. */
  final PointSet frontier = new PointSet();

  private GraphBoard origin = this;

  /** Returns the board that was loaded, of which this is a copy with more stones. */
  public GraphBoard origin() {
    return origin;
  }

  /** Returns a colour's view. */
  public ColourGraph graph(Colour colour) {
    return colour == Colour.RED ? red : blue;
  }

  /** Returns the empty cells. */
  public PointSet cells() {
    return red.cells;
  }

  /** Returns the cells that a colour has played or captured since the position was loaded. */
  public PointSet stones(Colour colour) {
    return colour == Colour.RED ? redStones : blueStones;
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
  public void copy(GraphBoard other) {
    origin = other.origin;
    red.copy(other.red);
    blue.copy(other.blue);
    frontier.set(other.frontier);
    redStones.set(other.redStones);
    blueStones.set(other.blueStones);
    capturedByRed.clear();
    capturedByBlue.clear();
  }

  /** Puts a stone on an empty cell. */
  public void place(int cell, Colour colour) {
    stones(colour).add(cell);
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
}
