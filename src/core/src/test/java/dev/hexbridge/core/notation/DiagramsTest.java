package dev.hexbridge.core.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hexbridge.core.TestGames;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class DiagramsTest {
  @Test
  void ignoresSpacesAndLetterCase() {
    assertThat(Diagrams.read(List.of(". . r", " . b ."))).hasToString("..R/.B. red");
  }

  @Test
  void readsBackThePositionsOwnRows() {
    Random random = new Random(1);
    for (int trial = 0; trial < 100; trial++) {
      Size size = TestGames.randomSize(random, Size.MAX);
      Position position = TestGames.scattered(random, size, size.area() / 2);
      assertThat(Diagrams.read(position.rows())).isEqualTo(position.withToMove(Colour.RED));
    }
  }

  @Test
  void namesTheRowAtFault() {
    assertThatThrownBy(() -> Diagrams.read(List.of("...", "..")))
        .hasMessageStartingWith("Row 2 has 2 cells, but row 1 has 3.");
    assertThatThrownBy(() -> Diagrams.read(List.of("..", "W.")))
        .hasMessageStartingWith("Row 2 holds \"W\".");
    assertThatThrownBy(() -> Diagrams.read(List.of())).hasMessageContaining("no rows");
  }

  @Test
  void drawsARhombus() {
    assertThat(Diagrams.draw(Diagrams.read(List.of("..R", ".B."))))
        .isEqualTo("   a b c\n 1 . . R\n  2 . B .");
  }
}
