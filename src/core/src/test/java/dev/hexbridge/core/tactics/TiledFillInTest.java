package dev.hexbridge.core.tactics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hexbridge.core.BruteForce;
import dev.hexbridge.core.TestGames;
import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.engine.Solver;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.tactics.TestNumbering.Layout;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class TiledFillInTest {
  private final Tactics tactics = new Tactics();

  @ParameterizedTest
  @ValueSource(ints = {13, 14, 15, 16, 17, 18, 19, 32})
  void onlyTheLadderIsAliveBetweenWallsAndItIsProvenCheaply(int side) {
    Position ladder = TestGames.walledLadder(side);
    for (Position image : List.of(ladder, ladder.mirrored(), ladder.halfTurned())) {
      // The ladder's two rows, and the corner in which it ends.
      assertThat(tactics.liveCellCount(image)).isEqualTo(2 * (side - 2) + 17);
      assertThat(new Solver().solve(Game.from(image), Limits.ofNodes(15L * side)).provenWinner())
          .isEqualTo(image.toMove());
    }
  }

  /** With 25 points the tiles are 4x4, so these boards take several. */
  @ParameterizedTest
  @EnumSource
  void fillingTileByTileChangesNoResult(Layout layout) {
    TestNumbering numbering = new TestNumbering(layout, 25);
    TiledFillIn fillIn = new TiledFillIn(numbering.numbering());
    Random random = new Random(1);
    int partlyFilled = 0;
    for (int round = 0; round < 600; round++) {
      Size size = new Size(4 + random.nextInt(3), 4 + random.nextInt(3));
      Position position = TestGames.scattered(random, size, size.area() - 11);
      numbering.renumber(position);
      Position filled = fillIn.fill(position);
      Colour mover = position.toMove();
      BruteForce truth = new BruteForce(position);
      assertThat(truth.winner(filled)).as("%s", position).isEqualTo(truth.winner(position));
      for (Cell move : position.emptyCells()) {
        if (filled.stoneAt(move) != mover.opponent()) {
          assertThat(truth.winner(filled.with(move, mover).withToMove(mover.opponent())))
              .as("%s after %s", position, move)
              .isEqualTo(truth.winner(position.play(move)));
        }
      }
      partlyFilled += filled.equals(position) || filled.emptyCells().isEmpty() ? 0 : 1;
    }
    assertThat(partlyFilled).isGreaterThan(100);
  }

  /** A stone on the second row captures two cells, wherever the tiles' seams fall. */
  @Test
  void capturedCellsAreFoundAllAlongALargeBoard() {
    Size size = Size.square(32);
    for (int column = 0; column < 31; column++) {
      Position position = Position.empty(size).with(new Cell(column, 1), Colour.RED);
      for (Position image : List.of(position, position.mirrored(), position.halfTurned())) {
        assertThat(tactics.liveCellCount(image)).as("%d", column).isLessThan(size.area() - 2);
      }
    }
  }

  @Test
  void everyCellOfAnEmptyBoardIsAlive() {
    for (Size size : List.of(Size.square(11), Size.square(32), new Size(32, 5), new Size(5, 32))) {
      assertThat(tactics.liveCellCount(Position.empty(size))).isEqualTo(size.area());
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {5, 19, 32})
  void nothingIsAliveOnceAChainIsComplete(int side) {
    Position position = Position.empty(Size.square(side));
    for (int row = 0; row < side; row++) {
      position = position.with(new Cell(side / 2, row), Colour.RED);
    }
    assertThat(tactics.liveCellCount(position)).isZero();
    assertThat(tactics.liveCellCount(position.mirrored())).isZero();
  }
}
