package dev.hexbridge.core.paths;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.distances.Distances;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How near each side is to joining its edges, without any search.
 *
 * @param red red's prospects
 * @param blue blue's prospects
 */
public record Evaluation(Side red, Side blue) {
  /**
   * One colour's prospects.
   *
   * @param distance the fewest empty cells that complete a chain, or null if it is cut off
   * @param path one such chain from edge to edge, own stones included; empty if it is cut off
   * @param bridges all of its bridges, on the path or not
   */
  public record Side(@Nullable Integer distance, List<Cell> path, List<Bridge> bridges) {
    /** Copies the lists. */
    public Side {
      path = List.copyOf(path);
      bridges = List.copyOf(bridges);
    }
  }

  /** Evaluates a position. */
  public static Evaluation of(Position position) {
    Distances distances = new Distances(position.size());
    return new Evaluation(
        measure(position, Colour.RED, distances), measure(position, Colour.BLUE, distances));
  }

  /** Returns one colour's prospects. */
  public Side side(Colour colour) {
    return colour == Colour.RED ? red : blue;
  }

  /** Returns blue's distance minus red's, so positive favours red; null once a side connects. */
  public @Nullable Integer score() {
    Integer redDistance = red.distance();
    Integer blueDistance = blue.distance();
    return redDistance == null || blueDistance == null ? null : blueDistance - redDistance;
  }

  /** Returns the chain of the side that has connected, or null if neither has. */
  public @Nullable List<Cell> winningPath() {
    // In Hex only a finished chain cuts the other side off.
    if (blue.distance() == null) {
      return red.path();
    }
    return red.distance() == null ? blue.path() : null;
  }

  private static Side measure(Position position, Colour colour, Distances distances) {
    List<Cell> path = distances.path(position, colour);
    int emptyCells = 0;
    for (Cell cell : path) {
      emptyCells += position.isEmpty(cell) ? 1 : 0;
    }
    return new Side(path.isEmpty() ? null : emptyCells, path, Bridge.all(position, colour));
  }
}
