package dev.hexbridge.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.search.Evaluator;
import dev.hexbridge.neural.Network;
import dev.hexbridge.training.Duel.Side;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CurveTest {
  @AutoClose private static final Network NETWORK = Network.shipped();

  private static final Evaluator BLANK =
      (size, count, planes, logits, values) -> {
        Arrays.fill(logits, 0);
        Arrays.fill(values, 0);
      };

  private static final Evaluator CONTRARY =
      (size, count, planes, logits, values) -> {
        NETWORK.evaluate(size, count, planes, logits, values);
        for (int slot = 0; slot < count; slot++) {
          values[slot] = -values[slot];
        }
      };

  @Test
  void aDuelTellsAStrongNetworkFromNone() {
    Size size = Size.square(7);
    assertThat(Duel.lead(new Side(NETWORK, 0), new Side(BLANK, 4), size, 20)).isGreaterThan(400);
    assertThat(Duel.lead(new Side(BLANK, 0), new Side(NETWORK, 4), size, 20)).isLessThan(-400);
  }

  @Test
  void solvedPositionsSurviveTheirFileAndTellTheNetworksApart(@TempDir Path folder)
      throws IOException {
    SolvedPositions found = SolvedPositions.find(NETWORK, 8);
    found.write(folder.resolve("solved.txt"));
    SolvedPositions read = SolvedPositions.read(folder.resolve("solved.txt"));
    assertThat(read.valueLoss(BLANK)).isCloseTo(Math.log(2), within(1e-6));
    assertThat(read.valueLoss(NETWORK))
        .isEqualTo(found.valueLoss(NETWORK))
        .isLessThan(read.valueLoss(CONTRARY));
  }

  @Test
  void goesOnFromItsLastPoint(@TempDir Path folder) throws IOException {
    Path network = folder.resolve("network.onnx");
    assertThat(new Curve(folder, network).isDue(2_100_000)).isTrue();
    Files.writeString(
        folder.resolve("strength.csv"), "2000000,9.5,100,200,0.1\n", StandardOpenOption.APPEND);
    Curve resumed = new Curve(folder, network);
    assertThat(resumed.elo()).isEqualTo(150);
    assertThat(resumed.isDue(2_100_000)).isFalse();
    assertThat(resumed.isDue(2_400_000)).isTrue();
  }
}
