package dev.hexbridge.core.tactics;

import static dev.hexbridge.core.tactics.Points.COUNT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hexbridge.core.BruteForce;
import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.tactics.TestNumbering.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/**
 * Each rule alone, against brute force. Every test also counts that its rule was used, under each
 * layout of the points.
 */
class RulesTest {
  private static final List<Position> SAMPLES = BruteForce.samples(1, 1500);

  /** The smaller boards and 4x3 are these with an edge row filled in, or their mirror images. */
  private static final Size EXHAUSTED = new Size(3, 4);

  private BoardWindow window = new BoardWindow();
  private Tactics tactics = new Tactics();
  private GraphBoard board = window.board();
  private final HSearch search = new HSearch();
  private final PointSet points = new PointSet();
  private BruteForce truth = BruteForce.of(SAMPLES.getFirst());
  private int uses;
  private int turn;

  @Test
  void deadAndCapturedCellsChangeNoResult() {
    forEveryPosition(position -> {
      new FillIn(search).fillCells(board);
      checkFill(position);
    });
  }

  @Test
  void walledOffRegionsChangeNoResult() {
    forEveryPosition(position -> {
      new FillIn(search).fillRegions(board);
      checkFill(position);
    });
  }

  /** A dead cell may take either colour, so both are tried. */
  private void checkFill(Position position) {
    if (board.cells().count() == position.emptyCells().size()) {
      return;
    }
    uses++;
    for (Colour forDead : Colour.values()) {
      Position filled = position;
      for (Cell cell : position.emptyCells()) {
        int point = window.point(cell);
        if (!board.cells().has(point)) {
          boolean isCaptured = board.captured(forDead.opponent()).has(point);
          filled = filled.with(cell, isCaptured ? forDead.opponent() : forDead);
        }
      }
      check(truth.winner(filled) == truth.winner(position), position);
    }
  }

  @Test
  void connectionsHoldInsideTheirCarriers() {
    forEveryPosition(position -> {
      Colour colour = position.toMove();
      VcList vcs = connections(board.graph(colour));
      for (int index = 0; index < vcs.fullCount(); index++, uses++) {
        vcs.full(index, points);
        Position second = confined(position, colour).withToMove(colour.opponent());
        check(truth.winner(second) == colour, position);
      }
      for (int index = 0; index < vcs.semiCount(); index++, uses++) {
        vcs.semi(index, points);
        Position keyed = confined(position, colour).play(window.cell(vcs.key(index)));
        check(truth.winner(keyed) == colour, position);
      }
    });
  }

  @Test
  void everyWinningMoveIsInTheMustplay() {
    forEveryPosition(position -> {
      ColourGraph opponent = board.graph(position.toMove().opponent());
      Mustplay mustplay = allCells();
      mustplay.meetAll(opponent, connections(opponent), points);
      uses += mustplay.count() < board.cells().count() ? 1 : 0;
      for (Cell move : truth.winningMoves(position)) {
        check(mustplay.allows(window.point(move)), position);
      }
    });
  }

  @Test
  void someWinningMoveIsNotVulnerable() {
    forEveryPosition(position -> {
      allCells()
          .findNonVulnerable(board.graph(position.toMove().opponent()), points, new PointSet());
      List<Cell> wins = truth.winningMoves(position);
      uses += points.count() < board.cells().count() ? 1 : 0;
      check(wins.isEmpty() || cells(points).stream().anyMatch(wins::contains), position);
    });
  }

  @Test
  void aMoveIsAsGoodAsItIsWithTheCellsThatItCaptures() {
    forEveryPosition(position -> {
      for (Cell move : position.emptyCells()) {
        Colour mover = position.toMove();
        InferiorCells.findCapturedBy(board.graph(mover), window.point(move), points);
        Position filled = position.play(move);
        for (Cell captured : cells(points)) {
          filled = filled.with(captured, mover);
          uses++;
        }
        check(truth.winner(filled) == truth.winner(position.play(move)), position);
      }
    });
  }

  @Test
  void shrinkingACarrierChangesNoResult() {
    forEveryPosition(position -> {
      for (Colour colour : Colour.values()) {
        points.set(board.cells());
        points.remove(points.first());
        Colour before = truth.winner(confined(position, colour));
        InferiorCells.shrink(board.graph(colour), points);
        uses += points.count() < board.cells().count() - 1 ? 1 : 0;
        check(truth.winner(confined(position, colour)) == before, position);
      }
    });
  }

  @Test
  void allRulesTogetherKeepTheWinnerAndAWinningMove() {
    forEveryPosition(position -> {
      Verdict verdict = tactics.verdict(position);
      uses += verdict.winner() == null ? 1 : 0;
      truth.check(position, verdict);
    });
  }

  /** Every layout sees all the samples, and its share of the exhausted board's positions. */
  private void forEveryPosition(Consumer<Position> test) {
    Layout[] layouts = Layout.values();
    for (Layout layout : layouts) {
      TestNumbering numbering = new TestNumbering(layout);
      window = numbering.window();
      tactics = numbering.tactics();
      uses = turn = 0;
      Consumer<Position> loaded =
          position -> {
            truth = BruteForce.of(position);
            numbering.renumber(position);
            check(window.loadWhole(position), position);
            board = window.board();
            test.accept(position);
          };
      BruteForce.everyPosition(
          EXHAUSTED,
          position -> {
            if (layouts[turn++ % layouts.length] == layout) {
              loaded.accept(position);
            }
          });
      SAMPLES.forEach(loaded);
      assertThat(uses).as("%s", layout).isGreaterThan(20);
    }
  }

  /** AssertJ is too slow to call millions of times. */
  private static void check(boolean holds, Position position) {
    if (!holds) {
      throw new AssertionError("Fails on " + position);
    }
  }

  private VcList connections(ColourGraph graph) {
    search.startOnEdges(graph);
    return search.derive(false);
  }

  private Mustplay allCells() {
    Mustplay mustplay = new Mustplay();
    mustplay.start(board.cells());
    return mustplay;
  }

  /** Gives a colour's opponent every empty cell outside the points. */
  private Position confined(Position position, Colour colour) {
    Position confined = position;
    for (Cell cell : position.emptyCells()) {
      confined = points.has(window.point(cell)) ? confined : confined.with(cell, colour.opponent());
    }
    return confined;
  }

  private List<Cell> cells(PointSet set) {
    List<Cell> cells = new ArrayList<>();
    for (int point = set.first(); point < COUNT; point = set.after(point)) {
      cells.add(window.cell(point));
    }
    return cells;
  }
}
