package dev.hexbridge.core.tactics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hexbridge.core.TestGames;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.tactics.TestNumbering.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class HSearchTest {
  /** A false connection between inner points seldom reaches the edges of a small board. */
  @ParameterizedTest
  @EnumSource
  void everyConnectionHoldsAndNotOnlyThoseBetweenTheEdges(Layout layout) {
    Random random = new Random(1);
    HSearch search = new HSearch();
    int checked = 0;
    for (int round = 0; round < 100; round++) {
      Position position = TestGames.unfinished(random, Size.square(6), 4 + round % 12);
      ColourGraph graph = new TestNumbering(layout).load(position).board().graph(Colour.RED);
      search.startOnEdges(graph);
      search.derive(false);
      checked += ShannonGame.checkAll(graph, search);
    }
    assertThat(checked).isGreaterThan(5000);
  }

  @Test
  void theSameConnectionsAreFoundWhereverThePointsStart() {
    Random random = new Random(2);
    HSearch search = new HSearch();
    for (int round = 0; round < 300; round++) {
      Position position = TestGames.unfinished(random, Size.square(7), 4 + round % 16);
      assertThat(carrierSizes(search, position, Layout.ACROSS_64))
          .as("%s", position)
          .isEqualTo(carrierSizes(search, position, Layout.FROM_0));
    }
  }

  private static List<Integer> carrierSizes(HSearch search, Position position, Layout layout) {
    search.startOnEdges(new TestNumbering(layout).load(position).board().graph(Colour.RED));
    search.derive(false);
    List<Integer> sizes = new ArrayList<>();
    PointSet carrier = new PointSet();
    for (int pair = 0; pair < search.pairCount(); pair++) {
      for (int index = 0; index < search.pair(pair).fullCount(); index++) {
        search.pair(pair).full(index, carrier);
        sizes.add(carrier.count());
      }
      for (int index = 0; index < search.pair(pair).semiCount(); index++) {
        search.pair(pair).semi(index, carrier);
        sizes.add(carrier.count());
      }
    }
    return sizes;
  }
}
