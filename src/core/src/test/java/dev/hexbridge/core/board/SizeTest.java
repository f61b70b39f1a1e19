package dev.hexbridge.core.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SizeTest {
  @ParameterizedTest
  @CsvSource({"0,5", "5,0", "33,5", "5,33", "-1,-1"})
  void refusesSidesOutOfRange(int width, int height) {
    assertThatThrownBy(() -> new Size(width, height))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining("1 to 32");
  }

  @Test
  void neighboursFollowTheShortDiagonal() {
    Size size = Size.square(3);
    assertThat(names(size.neighbours(new Cell(1, 1))))
        .containsExactlyInAnyOrder("b1", "c1", "a2", "c2", "a3", "b3");
    assertThat(names(size.neighbours(new Cell(0, 0)))).containsExactlyInAnyOrder("b1", "a2");
    assertThat(names(size.neighbours(new Cell(2, 0)))).containsExactlyInAnyOrder("b1", "b2", "c2");
    assertThat(Size.square(1).neighbours(new Cell(0, 0))).isEmpty();
  }

  @Test
  void columnsGoOnAfterZ() {
    assertThat(names(List.of(new Cell(25, 0), new Cell(26, 0), new Cell(31, 31))))
        .containsExactly("z1", "aa1", "af32");
  }

  @Test
  void everyCellHasABitOfItsOwn() {
    for (int width = 1; width <= Size.MAX; width++) {
      for (int height = 1; height <= Size.MAX; height++) {
        Size size = new Size(width, height);
        List<Integer> bits = size.cells().stream().map(size::bit).toList();
        assertThat(bits.stream().map(size::cellAt).toList()).isEqualTo(size.cells());
        assertThat(bits.get(size.area() - 1)).isLessThan(size.words() * Long.SIZE);
      }
    }
  }

  private static List<String> names(List<Cell> cells) {
    return cells.stream().map(Cell::toString).toList();
  }
}
