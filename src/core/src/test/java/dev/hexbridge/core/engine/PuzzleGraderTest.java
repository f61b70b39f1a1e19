package dev.hexbridge.core.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.notation.Diagrams;
import dev.hexbridge.core.notation.Tokens;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PuzzleGraderTest {
  @ParameterizedTest
  @CsvSource({
    "..../..R./.B../.R.., c3, true",
    "..../..R./..../.R.., c3, false",
    "..../..R./.B../...., c3, false",
    ".B../.R../..../...., c1, true",
    "..../B.../.R../...., a3, false"
  })
  void knowsABridgeRepairForEitherColour(String rows, String name, boolean repairs) {
    Position position = Diagrams.read(List.of(rows.split("/", -1)));
    Cell move = (Cell) Tokens.move(name);
    assertThat(PuzzleGrader.repairsBridge(position, move)).isEqualTo(repairs);
    assertThat(PuzzleGrader.repairsBridge(position.mirrored(), move.transposed()))
        .isEqualTo(repairs);
  }
}
