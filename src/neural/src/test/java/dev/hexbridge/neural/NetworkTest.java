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
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NetworkTest {
  @AutoClose private static final Network SHIPPED = Network.shipped();

  private final Engine engine = new Engine(SHIPPED);

  @Test
  void beatsHardAsTheSecondPlayerWithAlmostNoSearch() {
    for (Size size : List.of(Size.square(9), Size.square(11), new Size(12, 13), Size.square(14))) {
      Game game = Game.start(size).play(new Cell(0, 1));
      while (!game.isOver()) {
        Level level = game.toMove() == Colour.BLUE ? Level.MASTER : Level.HARD;
        Limits limits = level == Level.MASTER ? Limits.ofNodes(16) : Limits.none();
        game = game.play(engine.move(game, level, limits.withSeed(1)).move());
      }
      assertThat(game.winner()).as("%s", size).isEqualTo(Colour.BLUE);
    }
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
