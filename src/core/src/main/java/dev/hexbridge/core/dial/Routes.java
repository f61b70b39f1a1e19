package dev.hexbridge.core.dial;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.distances.Distances;
import dev.hexbridge.core.distances.Edge;

/** One colour's ways across an unfinished position, as a beginner counts them: stone by stone. */
final class Routes {
  private final Size size;
  private final int[] fromFirstEdge;
  private final int[] fromLastEdge;
  private final int shortest;

  Routes(Position position, Colour colour) {
    size = position.size();
    fromFirstEdge = new int[size.stride() * size.height()];
    fromLastEdge = new int[fromFirstEdge.length];
    Distances distances = new Distances(size);
    distances.fromEdge(position, Edge.first(colour), fromFirstEdge);
    distances.fromEdge(position, Edge.last(colour), fromLastEdge);
    shortest = distances.between(position, colour);
  }

  /** Returns the fewest stones that complete a chain. */
  int shortest() {
    return shortest;
  }

  /** Returns the fewest stones that complete a chain through an empty cell. */
  int through(Cell cell) {
    return fromFirstEdge[size.bit(cell)] + fromLastEdge[size.bit(cell)] - 1;
  }
}
