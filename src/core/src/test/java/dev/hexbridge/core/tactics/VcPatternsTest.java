package dev.hexbridge.core.tactics;

import static dev.hexbridge.core.board.Colour.BLUE;
import static dev.hexbridge.core.board.Colour.RED;
import static dev.hexbridge.core.tactics.Points.FIRST_EDGE;
import static dev.hexbridge.core.tactics.Points.LAST_EDGE;
import static dev.hexbridge.core.tactics.StaticAnalysis.ANY_MOVE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hexbridge.core.BruteForce;
import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.notation.Tokens;
import dev.hexbridge.core.tactics.TestNumbering.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A pattern's stone that has been filled in as dead counts as the colour's own. */
class VcPatternsTest {
  private final StaticAnalysis analysis = new StaticAnalysis();
  private final PointSet carrier = new PointSet();
  private final Random random = new Random(1);

  @ParameterizedTest
  @EnumSource
  void aStoneMayBeOwnDeadOrTheKeyButNotTheOpponents(Layout layout) {
    BoardWindow window = new TestNumbering(layout).load(Position.empty(Size.square(3)));
    int centre = window.point((Cell) Tokens.move("b2"));
    PointSet bridges = points(window, "b1", "c1", "a3", "b3");
    VcPatterns patterns = new VcPatterns(RED);
    patterns.add(points(window, "b2"), bridges, FIRST_EDGE, LAST_EDGE);
    GraphBoard board = new GraphBoard();

    board.copy(window.board());
    assertThat(patterns.rewind(0).next(board, carrier)).isTrue();
    assertThat(patterns.key()).isEqualTo(centre);

    board.place(centre, BLUE);
    assertThat(patterns.rewind(0).next(board, carrier)).isFalse();

    for (Runnable fill :
        List.<Runnable>of(() -> board.place(centre, RED), () -> board.discard(centre))) {
      board.copy(window.board());
      fill.run();
      assertThat(patterns.rewind(0).next(board, carrier)).isTrue();
      assertThat(patterns.key()).isEqualTo(ANY_MOVE);
      assertThat(carrier).usingRecursiveComparison().isEqualTo(bridges);
    }
  }

  /** The check is harsher than the game: blue gets the dead cells, and all outside the carrier. */
  @ParameterizedTest
  @EnumSource
  void aWinThatLeansOnDeadCellsIsAWin(Layout layout) {
    int leaning = 0;
    for (Position root : BruteForce.samples(4, 1000)) {
      BoardWindow window = new TestNumbering(layout).load(root);
      GraphBoard proven = new GraphBoard();
      someLine(window, root, proven, 2, 0);
      if (proven.connected() != null || analysis.winner(proven, BLUE) != RED) {
        continue;
      }
      VcPatterns patterns = new VcPatterns(RED);
      patterns.add(proven.stones(RED), analysis.carrier(), FIRST_EDGE, LAST_EDGE);
      BruteForce truth = BruteForce.of(root);
      for (int line = 0; line < 30; line++) {
        GraphBoard board = new GraphBoard();
        Position position = someLine(window, root, board, random.nextInt(3), random.nextInt(3));
        analysis.fill(board);
        if (board.connected() != null || !patterns.rewind(0).next(board, carrier)) {
          continue;
        }
        carrier.addAll(board.captured(RED));
        boolean usesDeadStone = false;
        for (Cell cell : position.emptyCells()) {
          int point = window.point(cell);
          if (!carrier.has(point)) {
            usesDeadStone |= proven.stones(RED).has(point);
            position = position.with(cell, BLUE);
          } else if (point == patterns.key()) {
            position = position.with(cell, RED);
          }
        }
        assertThat(truth.winner(position.withToMove(BLUE))).as("%s", position).isEqualTo(RED);
        leaning += usesDeadStone ? 1 : 0;
      }
    }
    assertThat(leaning).isGreaterThan(20);
  }

  @ParameterizedTest
  @EnumSource
  void theIndexFindsWhatAScanOfTheLatestPatternsFinds(Layout layout) {
    BoardWindow window = new TestNumbering(layout).load(Position.empty(Size.square(6)));
    VcPatterns patterns = new VcPatterns(RED);
    List<PointSet> added = new ArrayList<>();
    int cleared = 100;
    for (int count : new int[] {cleared, 70, VcPatterns.CAPACITY, 999}) {
      for (int index = 0; index < count; index++) {
        added.add(somePoints(window, 5));
        // Ends of its own keep a pattern from being dropped as a repeat.
        patterns.add(new PointSet(), added.getLast(), added.size() - 1, LAST_EDGE);
      }
      if (added.size() == cleared) {
        patterns.clear();
      }
      GraphBoard board = new GraphBoard();
      someLine(window, Position.empty(Size.square(6)), board, 0, 4);
      PointSet blue = board.stones(BLUE);
      for (int first : new int[] {0, added.size() - 33}) {
        List<Integer> found = new ArrayList<>();
        for (patterns.rewind(first); patterns.next(board, carrier); ) {
          found.add(patterns.one());
        }
        int oldest = Math.max(first, Math.max(cleared, added.size() - VcPatterns.CAPACITY));
        assertThat(found)
            .isEqualTo(
                IntStream.range(oldest, added.size())
                    .filter(n ->
                        !Points.meets(added.get(n).low, added.get(n).high, blue.low, blue.high))
                    .boxed()
                    .toList());
      }
    }
  }

  private PointSet somePoints(BoardWindow window, int most) {
    PointSet points = new PointSet();
    for (int count = 0; count < most; count++) {
      points.add(window.point(new Cell(random.nextInt(6), random.nextInt(6))));
    }
    return points;
  }

  /** Adds the same random stones to a board, and to the position that it returns. */
  private Position someLine(
      BoardWindow window, Position root, GraphBoard board, int reds, int blues) {
    board.copy(window.board());
    Position position = root;
    for (int stone = 0; stone < reds + blues && board.connected() == null; stone++) {
      List<Cell> empty = position.emptyCells();
      Cell cell = empty.get(random.nextInt(empty.size()));
      position = position.with(cell, stone < reds ? RED : BLUE);
      board.place(window.point(cell), stone < reds ? RED : BLUE);
    }
    return position;
  }

  private static PointSet points(BoardWindow window, String... cells) {
    PointSet points = new PointSet();
    for (String cell : cells) {
      points.add(window.point((Cell) Tokens.move(cell)));
    }
    return points;
  }
}
