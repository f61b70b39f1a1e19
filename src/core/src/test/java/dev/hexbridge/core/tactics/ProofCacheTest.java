package dev.hexbridge.core.tactics;

import static dev.hexbridge.core.tactics.Points.COUNT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hexbridge.core.TestGames;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Size;
import java.util.Random;
import org.junit.jupiter.api.Test;

/**
 * Red's proofs are cached on some lines from a position, and each is tried on others by minimax.
 */
class ProofCacheTest {
  private static final int MOST_CELLS = 9;

  private final Random random = new Random(1);
  private final BoardWindow window = new BoardWindow();
  private final StaticAnalysis analysis = new StaticAnalysis();
  private final HSearch search = new HSearch();
  private final PointSet carrier = new PointSet();
  private int wholeProofs;
  private int segments;

  @Test
  void everyCachedProofHoldsWhereItIsApplied() {
    for (int round = 0; round < 150; round++) {
      window.loadWhole(TestGames.unfinished(random, Size.square(6), 8));
      ProofCache proofCache = new ProofCache(Colour.RED);
      proofCache.resetFor(window.board());
      for (int line = 0; line < 30; line++) {
        GraphBoard board = someLine();
        if (board.connected() != null) {
          continue;
        }
        checkCache(proofCache, board);
        if (analysis.winner(board, Colour.BLUE) == Colour.RED) {
          proofCache.store(board, analysis.carrier());
        }
      }
    }
    assertThat(wholeProofs).isGreaterThan(100);
    assertThat(segments).isGreaterThan(100);
  }

  private GraphBoard someLine() {
    GraphBoard board = new GraphBoard();
    board.copy(window.board());
    for (int stone = 0; stone < 6; stone++) {
      int cell = random.nextInt(window.board().cells().count());
      if (board.cells().has(cell)) {
        board.place(cell, stone < 4 ? Colour.RED : Colour.BLUE);
      }
    }
    return board;
  }

  private void checkCache(ProofCache proofCache, GraphBoard board) {
    ColourGraph graph = board.graph(Colour.RED);
    for (VcPatterns wins = proofCache.wins(); wins.next(board, carrier); ) {
      wholeProofs += check(graph, Points.FIRST_EDGE, Points.LAST_EDGE, wins.key());
    }
    search.startOnEdges(graph);
    proofCache.seed(board, search);
    for (int pair = 0; pair < search.pairCount(); pair++) {
      VcList seeded = search.pair(pair);
      int end = graph.cells.has(seeded.other()) ? seeded.other() : StaticAnalysis.ANY_MOVE;
      for (int index = 0; index < seeded.fullCount(); index++) {
        seeded.full(index, carrier);
        segments += carrier.isEmpty() ? 0 : check(graph, seeded.one(), seeded.other(), end);
      }
      for (int index = 0; index < seeded.semiCount(); index++) {
        seeded.semi(index, carrier);
        segments += check(graph, seeded.one(), seeded.other(), seeded.key(index));
      }
    }
  }

  /** Returns how many connections it checked: none if the carrier is too large. */
  private int check(ColourGraph graph, int one, int other, int firstMove) {
    if (carrier.count() > MOST_CELLS) {
      return 0;
    }
    long stones = firstMove == StaticAnalysis.ANY_MOVE ? 0 : 1L << firstMove;
    assertThat(joins(graph, one, other, stones, carrier.low & ~stones, false)).isTrue();
    return 1;
  }

  /** The cells of a 6x6 board all lie in a set's low word. */
  private static boolean joins(
      ColourGraph graph, int one, int other, long stones, long empty, boolean redMoves) {
    if (!linked(graph, one, other, stones | empty)) {
      return false;
    }
    if (linked(graph, one, other, stones)) {
      return true;
    }
    for (int cell = Points.first(empty, 0); cell < COUNT; cell = Points.after(empty, 0, cell)) {
      long taken = redMoves ? 1L << cell : 0;
      if (joins(graph, one, other, stones | taken, empty & ~(1L << cell), !redMoves) == redMoves) {
        return redMoves;
      }
    }
    return !redMoves;
  }

  private static boolean linked(ColourGraph graph, int one, int other, long stones) {
    PointSet reached = new PointSet();
    graph.flood(one, stones | graph.groups.low, graph.groups.high, reached);
    return reached.has(other);
  }
}
