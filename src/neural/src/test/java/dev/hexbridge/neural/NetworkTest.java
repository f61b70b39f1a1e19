package dev.hexbridge.neural;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.engine.Engine;
import dev.hexbridge.core.engine.Level;
import dev.hexbridge.core.search.EvaluatorUnavailableException;
import dev.hexbridge.core.search.Limits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NetworkTest {
  @AutoClose private static final Network SHIPPED = Network.shipped();

  @AutoClose private static final Network FIRST_RELEASE = Network.dial();

  @Test
  void beatsExpertAsTheSecondPlayerWithAlmostNoSearch() {
    Engine engine = new Engine(SHIPPED);
    for (Size size : List.of(Size.square(9), Size.square(11), new Size(12, 13), Size.square(14))) {
      Game game = Game.start(size).play(new Cell(0, 1));
      while (!game.isOver()) {
        Level level = game.toMove() == Colour.BLUE ? Level.MASTER : Level.EXPERT;
        Limits limits = Limits.ofNodes(level == Level.MASTER ? 16 : 2_000);
        game = game.play(engine.move(game, level, limits.withSeed(1)).move());
      }
      assertThat(game.winner()).as("%s", size).isEqualTo(Colour.BLUE);
    }
  }

  @Test
  void aNetworkOfTheFirstReleaseKeepsItsCalibration() {
    assertThat(FIRST_RELEASE.calibration(Size.square(13))).isEqualTo(2.6);
  }

  @Test
  void theCalibrationRunsBetweenTheSidesThatAFileStates() {
    Calibration calibration = Calibration.of(Map.of("calibration", "11:1 19:2\n"));
    assertThat(Stream.of(5, 11, 13, 19, 32).map(side -> calibration.at(Size.square(side))))
        .containsExactly(1.0, 1.0, 1.25, 2.0, 2.0);
  }

  @Test
  void namesAFileThatIsNotANetwork(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("notes.onnx");
    assertThatThrownBy(() -> Network.load(file))
        .isInstanceOf(EvaluatorUnavailableException.class)
        .hasMessageContainingAll("notes.onnx", "missing");
    Files.writeString(file, "not a network");
    assertThatThrownBy(() -> Network.load(file))
        .isInstanceOf(EvaluatorUnavailableException.class)
        .hasMessageContainingAll("notes.onnx", "is not a network");
  }
}
