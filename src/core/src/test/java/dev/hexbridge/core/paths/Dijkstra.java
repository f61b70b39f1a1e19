package dev.hexbridge.core.paths;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.distances.Distances;
import dev.hexbridge.core.distances.Edge;
import java.util.Arrays;
import java.util.PriorityQueue;

/** Textbook Dijkstra with a priority queue: the reference for tests and benchmarks. */
public final class Dijkstra {
  private record Entry(int column, int row, int distance) implements Comparable<Entry> {
    @Override
    public int compareTo(Entry other) {
      return Integer.compare(distance, other.distance);
    }
  }

  private final Position position;
  private final Size size;
  private final Colour colour;
  private final int[] distances;
  private final PriorityQueue<Entry> queue = new PriorityQueue<>();

  private Dijkstra(Position position, Edge source) {
    this.position = position;
    size = position.size();
    colour = source.colour();
    distances = new int[size.stride() * size.height()];
    Arrays.fill(distances, Distances.CUT_OFF);
    for (int column = 0; colour == Colour.RED && column < size.width(); column++) {
      relax(column, source == Edge.TOP ? 0 : size.height() - 1, 0);
    }
    for (int row = 0; colour == Colour.BLUE && row < size.height(); row++) {
      relax(source == Edge.LEFT ? 0 : size.width() - 1, row, 0);
    }
  }

  /** Stops at the first cell of the far edge that is settled. */
  public static int between(Position position, Colour colour) {
    Dijkstra search = new Dijkstra(position, Edge.first(colour));
    Size size = position.size();
    while (!search.queue.isEmpty()) {
      Entry nearest = search.settleNearest();
      if (colour == Colour.RED
          ? nearest.row == size.height() - 1
          : nearest.column == size.width() - 1) {
        return nearest.distance;
      }
    }
    return Distances.CUT_OFF;
  }

  static int[] fromEdge(Position position, Edge edge) {
    Dijkstra search = new Dijkstra(position, edge);
    while (!search.queue.isEmpty()) {
      search.settleNearest();
    }
    return search.distances;
  }

  private Entry settleNearest() {
    Entry nearest = queue.remove();
    for (int direction = 0; direction < Size.DIRECTIONS; direction++) {
      int column = nearest.column + Size.columnStep(direction);
      int row = nearest.row + Size.rowStep(direction);
      if (size.contains(column, row)) {
        relax(column, row, nearest.distance);
      }
    }
    return nearest;
  }

  private void relax(int column, int row, int distanceBefore) {
    int bit = row * size.stride() + column;
    Colour stone = position.stoneAt(bit);
    int distance = distanceBefore + (stone == null ? 1 : 0);
    if (stone != colour.opponent() && distance < distances[bit]) {
      distances[bit] = distance;
      queue.add(new Entry(column, row, distance));
    }
  }
}
