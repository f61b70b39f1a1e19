package dev.hexbridge.core.tactics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.engine.Solver;
import dev.hexbridge.core.search.Limits;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TemplatesTest {
  /** The stone stands on one edge of a board as high as the template, so that is the whole game. */
  @ParameterizedTest
  @CsvSource({
    "edge bridge, 2, 2",
    "ziggurat, 3, 8",
    "template IIIb, 3, 10",
    "fourth-row template, 4, 19"
  })
  void eachHoldsInEveryOrientationAndNeedsAllItsCells(String name, int row, int cells) {
    Position drawn =
        Position.of(
            new Size(12, row + 1), List.of(new Cell(6, 0), new Cell(6, 1)), List.of(), Colour.BLUE);
    for (Position upright : List.of(drawn, drawn.halfTurned())) {
      for (Position position : List.of(upright, upright.mirrored())) {
        Colour owner = position.toMove().opponent();
        List<Link> found =
            Templates.find(position, owner).stream()
                .filter(link -> link.name().equals(name))
                .toList();
        assertThat(found).hasSize(2);
        for (Link link : found) {
          assertThat(link.cells()).hasSize(cells);
          Position confined = BoardWindow.confined(position, owner, link.cells());
          assertThat(winner(confined)).isEqualTo(owner);
          for (Cell cell : position.equals(drawn) ? link.cells() : List.<Cell>of()) {
            assertThat(winner(confined.with(cell, owner.opponent()))).isNotEqualTo(owner);
          }
        }
      }
    }
  }

  private static Colour winner(Position position) {
    return new Solver().solve(Game.from(position), Limits.none()).provenWinner();
  }
}
