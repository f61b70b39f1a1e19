package dev.hexbridge.core.paths;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.hexbridge.core.TestGames;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.distances.Distances;
import dev.hexbridge.core.distances.Edge;
import java.util.Random;
import org.junit.jupiter.api.Test;

class DistancesTest {
  @Test
  void agreesWithDijkstraOnEverySize() {
    Random random = new Random(1);
    for (int width = 1; width <= Size.MAX; width++) {
      for (int height = 1; height <= Size.MAX; height++) {
        Size size = new Size(width, height);
        Position position = TestGames.scattered(random, size, random.nextInt(size.area() + 1));
        Distances distances = new Distances(size);
        for (Colour colour : Colour.values()) {
          assertThat(distances.between(position, colour))
              .as("%s in %s", colour, position)
              .isEqualTo(Dijkstra.between(position, colour));
        }
        int[] byCell = new int[size.stride() * height];
        for (Edge edge : Edge.values()) {
          distances.fromEdge(position, edge, byCell);
          assertThat(byCell)
              .as("%s in %s", edge, position)
              .isEqualTo(Dijkstra.fromEdge(position, edge));
        }
      }
    }
  }

  @Test
  void refusesAnotherSize() {
    Distances distances = new Distances(Size.square(5));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> distances.between(Position.empty(Size.square(4)), Colour.RED));
  }
}
