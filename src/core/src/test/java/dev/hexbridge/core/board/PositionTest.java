package dev.hexbridge.core.board;

import static dev.hexbridge.core.TestGames.randomSize;
import static dev.hexbridge.core.TestGames.scattered;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hexbridge.core.paths.Dijkstra;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PositionTest {
  private final Random random = new Random(1);

  @Test
  void aFullBoardHasExactlyOneWinner() {
    for (int width = 1; width <= Size.MAX; width++) {
      for (int height = 1; height <= Size.MAX; height++) {
        Position full = scattered(random, new Size(width, height), width * height);
        assertThat(Connection.exists(full, Colour.RED))
            .as("%s", full)
            .isNotEqualTo(Connection.exists(full, Colour.BLUE));
      }
    }
  }

  @Test
  void aColourHasConnectedWhenItsDistanceIsZero() {
    for (int trial = 0; trial < 2000; trial++) {
      Position position = nearlyFull();
      for (Colour colour : Colour.values()) {
        assertThat(position.connected() == colour)
            .as("%s in %s", colour, position)
            .isEqualTo(Dijkstra.between(position, colour) == 0);
      }
    }
  }

  @Test
  void mirroringExchangesTheWinnerAndTheHalfTurnKeepsIt() {
    for (int trial = 0; trial < 500; trial++) {
      Position position = nearlyFull();
      Colour winner = position.connected();
      assertThat(position.mirrored().connected())
          .isEqualTo(winner == null ? null : winner.opponent());
      assertThat(position.halfTurned().connected()).isEqualTo(winner);
      assertThat(position.mirrored().mirrored()).isEqualTo(position).hasSameHashCodeAs(position);
      assertThat(position.halfTurned().halfTurned()).isEqualTo(position);
    }
  }

  @Test
  void rowsAndStoneListsAgreeWithSingleCells() {
    for (int trial = 0; trial < 100; trial++) {
      Size size = randomSize(random, Size.MAX);
      Position position = scattered(random, size, random.nextInt(size.area() + 1));
      List<String> rows = position.rows();
      for (Colour colour : Colour.values()) {
        char letter = colour == Colour.RED ? 'R' : 'B';
        assertThat(position.stones(colour))
            .hasSize(position.count(colour))
            .isEqualTo(
                size.cells().stream().filter(cell -> position.stoneAt(cell) == colour).toList())
            .isEqualTo(
                size.cells().stream()
                    .filter(cell -> rows.get(cell.row()).charAt(cell.column()) == letter)
                    .toList());
      }
      assertThat(position.emptyCells()).hasSize(size.area() - position.stoneCount());
    }
  }

  @Test
  void changesLeaveTheOriginalAlone() {
    Position empty = Position.empty(new Size(3, 2));
    Position played = empty.play(new Cell(1, 0));
    Position edited = played.with(new Cell(1, 0), Colour.BLUE).with(new Cell(2, 1), Colour.RED);
    assertThat(empty).hasToString(".../... red");
    assertThat(played).hasToString(".R./... blue").isNotEqualTo(played.withToMove(Colour.RED));
    assertThat(edited).hasToString(".B./..R blue");
  }

  @Test
  void refusesCellsThatAreTakenOrOffTheBoard() {
    List<Cell> corner = List.of(new Cell(0, 0));
    assertThatThrownBy(() -> Position.of(Size.square(2), corner, corner, Colour.RED))
        .hasMessage("Cell a1 is occupied.");
    assertThatThrownBy(() -> Position.empty(Size.square(2)).play(new Cell(2, 0)))
        .hasMessage("Cell c1 is off the 2x2 board.");
  }

  private Position nearlyFull() {
    Size size = randomSize(random, 16);
    return scattered(random, size, size.area() - random.nextInt(size.area() / 3 + 1));
  }
}
