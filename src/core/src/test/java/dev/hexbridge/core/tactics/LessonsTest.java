package dev.hexbridge.core.tactics;

import static dev.hexbridge.core.tactics.Points.COUNT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hexbridge.core.TestGames;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Size;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Red learns on some lines from a position, and each lesson is tried on others by minimax. */
class LessonsTest {
  private static final int MOST_CELLS = 9;

  private final Random random = new Random(1);
  private final Scope scope = new Scope();
  private final Deduction deduction = new Deduction();
  private final HSearch search = new HSearch();
  private final PointSet carrier = new PointSet();
  private int wholeProofs;
  private int links;

  @Test
  void everyLessonHoldsWhereItIsApplied() {
    for (int round = 0; round < 150; round++) {
      scope.loadWhole(TestGames.unfinished(random, Size.square(6), 8));
      Lessons lessons = new Lessons(Colour.RED);
      lessons.serve(scope.board());
      for (int line = 0; line < 30; line++) {
        Board board = someLine();
        if (board.connected() != null) {
          continue;
        }
        checkLessons(lessons, board);
        if (deduction.winner(board, Colour.BLUE) == Colour.RED) {
          lessons.learn(board, deduction.carrier());
        }
      }
    }
    assertThat(wholeProofs).isGreaterThan(100);
    assertThat(links).isGreaterThan(100);
  }

  private Board someLine() {
    Board board = new Board();
    board.copy(scope.board());
    for (int stone = 0; stone < 6; stone++) {
      int cell = random.nextInt(scope.board().cells().count());
      if (board.cells().has(cell)) {
        board.place(cell, stone < 4 ? Colour.RED : Colour.BLUE);
      }
    }
    return board;
  }

  private void checkLessons(Lessons lessons, Board board) {
    Graph graph = board.graph(Colour.RED);
    for (Precedents wins = lessons.wins(); wins.next(board, carrier); ) {
      wholeProofs += check(graph, Points.FIRST_EDGE, Points.LAST_EDGE, wins.key());
    }
    search.startOnEdges(graph);
    lessons.teach(board, search);
    for (int pair = 0; pair < search.pairCount(); pair++) {
      Links taught = search.pair(pair);
      int end = graph.cells.has(taught.other()) ? taught.other() : Deduction.ANY_MOVE;
      for (int index = 0; index < taught.fullCount(); index++) {
        taught.full(index, carrier);
        links += carrier.isEmpty() ? 0 : check(graph, taught.one(), taught.other(), end);
      }
      for (int index = 0; index < taught.semiCount(); index++) {
        taught.semi(index, carrier);
        links += check(graph, taught.one(), taught.other(), taught.key(index));
      }
    }
  }

  /** Returns how many connections it checked: none if the carrier is too large. */
  private int check(Graph graph, int one, int other, int firstMove) {
    if (carrier.count() > MOST_CELLS) {
      return 0;
    }
    long stones = firstMove == Deduction.ANY_MOVE ? 0 : 1L << firstMove;
    assertThat(joins(graph, one, other, stones, carrier.low & ~stones, false)).isTrue();
    return 1;
  }

  /** The cells of a 6x6 board all lie in a set's low word. */
  private static boolean joins(
      Graph graph, int one, int other, long stones, long empty, boolean redMoves) {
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

  private static boolean linked(Graph graph, int one, int other, long stones) {
    PointSet reached = new PointSet();
    graph.flood(one, stones | graph.groups.low, graph.groups.high, reached);
    return reached.has(other);
  }
}
