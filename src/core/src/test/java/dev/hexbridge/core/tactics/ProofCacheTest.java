package dev.hexbridge.core.tactics;

import static dev.hexbridge.core.tactics.StaticAnalysis.ANY_MOVE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hexbridge.core.TestGames;
import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.tactics.TestNumbering.Layout;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Red's proofs are cached on some lines from a position, and each is tried on others by minimax.
 */
class ProofCacheTest {
  private final Random random = new Random(1);
  private final StaticAnalysis analysis = new StaticAnalysis();
  private final HSearch search = new HSearch();
  private final PointSet carrier = new PointSet();
  private int wholeProofs;
  private int segments;

  @ParameterizedTest
  @EnumSource
  void everyCachedProofHoldsWhereItIsApplied(Layout layout) {
    ProofCache cache = new ProofCache(Colour.RED);
    for (int round = 0; round < 150; round++) {
      Position root = TestGames.unfinished(random, Size.square(6), 8);
      BoardWindow window = new TestNumbering(layout).load(root);
      cache.resetFor(window.board());
      for (int line = 0; line < 30; line++) {
        GraphBoard board = someLine(window, root.emptyCells());
        if (board.connected() != null) {
          continue;
        }
        checkCache(cache, board);
        if (analysis.winner(board, Colour.BLUE) == Colour.RED) {
          cache.store(board, analysis.carrier());
        }
      }
    }
    assertThat(wholeProofs).isGreaterThan(100);
    assertThat(segments).isGreaterThan(100);
  }

  private GraphBoard someLine(BoardWindow window, List<Cell> empty) {
    GraphBoard board = new GraphBoard();
    board.copy(window.board());
    for (int stone = 0; stone < 6; stone++) {
      int cell = window.point(empty.get(random.nextInt(empty.size())));
      if (board.cells().has(cell)) {
        board.place(cell, stone < 4 ? Colour.RED : Colour.BLUE);
      }
    }
    return board;
  }

  private void checkCache(ProofCache cache, GraphBoard board) {
    ColourGraph graph = board.graph(Colour.RED);
    for (VcPatterns wins = cache.wins(); wins.next(board, carrier); ) {
      wholeProofs += check(graph, Points.FIRST_EDGE, Points.LAST_EDGE, wins.key());
    }
    search.startOnEdges(graph);
    cache.seed(board, search);
    for (int pair = 0; pair < search.pairCount(); pair++) {
      VcList seeded = search.pair(pair);
      for (int index = 0; index < seeded.fullCount(); index++) {
        seeded.full(index, carrier);
        segments += carrier.isEmpty() ? 0 : check(graph, seeded.one(), seeded.other(), ANY_MOVE);
      }
      for (int index = 0; index < seeded.semiCount(); index++) {
        seeded.semi(index, carrier);
        segments += check(graph, seeded.one(), seeded.other(), seeded.key(index));
      }
    }
  }

  /** Returns how many connections it checked: none if the carrier is too large. */
  private int check(ColourGraph graph, int one, int other, int key) {
    if (carrier.count() > ShannonGame.MOST_CELLS) {
      return 0;
    }
    assertThat(ShannonGame.holds(graph, one, other, carrier, key)).isTrue();
    return 1;
  }
}
