package dev.hexbridge.neural;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.engine.Engine;
import dev.hexbridge.core.engine.Level;
import dev.hexbridge.core.engine.Solver;
import dev.hexbridge.core.search.EvaluatorUnavailableException;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.mcts.Prediction;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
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
  void withNoSearchItNamesTheWinnerAndKeepsTheWinInMostSolvedPositions() {
    Random random = new Random(1);
    int rightWinners = 0;
    int wins = 0;
    int kept = 0;
    for (int trial = 0; trial < 200; trial++) {
      Game game = Game.start(Size.square(7));
      while (game.plyCount() < 8 + trial % 2) {
        List<Cell> cells = game.position().emptyCells();
        game = game.play(cells.get(random.nextInt(cells.size())));
      }
      Prediction prediction = Prediction.at(List.of(game.position()), SHIPPED, 1).getFirst();
      boolean moverWins = winner(game) == game.toMove();
      rightWinners += (prediction.value() > 0) == moverWins ? 1 : 0;
      wins += moverWins ? 1 : 0;
      kept += winner(game.play(prediction.move())) == game.toMove() ? 1 : 0;
    }
    assertThat(wins).isBetween(100, 170);
    assertThat(rightWinners).isGreaterThanOrEqualTo(180);
    assertThat(kept).isGreaterThanOrEqualTo(wins * 9 / 10);
  }

  private static Colour winner(Game game) {
    return new Solver().solve(game, Limits.none()).provenWinner();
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
