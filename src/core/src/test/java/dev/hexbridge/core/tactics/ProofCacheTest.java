package dev.hexbridge.core.tactics;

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
        checkCache(cache, board, board);
        checkFilled(cache, board);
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

  /** On a filled board, the cache claims what would hold with red stones on the dead cells. */
  private void checkFilled(ProofCache cache, GraphBoard board) {
    GraphBoard filled = new GraphBoard();
    filled.copy(board);
    analysis.fill(filled);
    GraphBoard claimed = new GraphBoard();
    claimed.copy(board);
    for (int cell = 0; cell < Points.COUNT; cell++) {
      if (board.cells().has(cell) && !filled.cells().has(cell)) {
        claimed.place(cell, filled.captured(Colour.BLUE).has(cell) ? Colour.BLUE : Colour.RED);
      }
    }
    if (filled.connected() == null && claimed.connected() == null) {
      checkCache(cache, filled, claimed);
    }
  }

  private void checkCache(ProofCache cache, GraphBoard board, GraphBoard claimed) {
    ColourGraph graph = claimed.graph(Colour.RED);
    for (VcPatterns wins = cache.wins(0); wins.next(board, carrier); ) {
      wholeProofs +=
          ShannonGame.check(graph, Points.FIRST_EDGE, Points.LAST_EDGE, carrier, wins.key());
    }
    ColourGraph searched = board.graph(Colour.RED);
    search.startOnEdges(searched);
    cache.seed(board, search);
    for (int pair = 0; pair < search.pairCount(); pair++) {
      // H-search would take an end that has been filled in for a cell that can still be played.
      int end = search.pair(pair).other();
      assertThat(searched.groups.has(end) || searched.cells.has(end)).isTrue();
    }
    segments += ShannonGame.checkAll(graph, search);
  }
}
