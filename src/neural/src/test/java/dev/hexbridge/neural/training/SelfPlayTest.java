package dev.hexbridge.neural.training;

import static dev.hexbridge.core.search.Evaluator.PLANES;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.search.Evaluator;
import dev.hexbridge.core.search.mcts.InputPlanes;
import dev.hexbridge.neural.Network;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SelfPlayTest {
  @AutoClose private static final Network NETWORK = Network.shipped();

  private final List<Row> rows = SelfPlay.play(NETWORK, new Curriculum(0), 300, 1);

  @Test
  void aRowsTargetsLineUpWithItsPlanes() {
    InputPlanes inputPlanes = new InputPlanes();
    for (Row row : rows) {
      ByteBuffer bytes = ByteBuffer.wrap(row.encode(inputPlanes)).order(LITTLE_ENDIAN);
      int area = row.position().size().area();
      int winnerSide = row.winner() == row.position().toMove() ? 0 : 1;
      int total = 0;
      int chain = 0;
      for (int cell = 0; cell < area; cell++) {
        short weight = bytes.getShort(area * PLANES + 2 * cell);
        assertThat(weight >= 0).isEqualTo(bytes.get(cell * PLANES + InputPlanes.EMPTY) != 0);
        total += Math.max(0, weight);
        if (bytes.get(area * (PLANES + 4) + 2 * cell + winnerSide) == 1) {
          assertThat(bytes.get(cell * PLANES + 1 - winnerSide)).as("a loser's stone").isZero();
          chain++;
        }
      }
      assertThat(total).isCloseTo(Short.MAX_VALUE, within(area));
      assertThat(chain).isEqualTo(row.chain().size());
      assertThat(bytes.getFloat(area * (PLANES + 6))).isBetween(0f, 1f);
    }
  }

  @Test
  void valueTargetsMostlyFavourTheWinner() {
    long right =
        rows.stream().filter(r -> (r.value() > 0) == (r.winner() == r.position().toMove())).count();
    assertThat(right).isGreaterThan(rows.size() * 3L / 4);
  }

  @Test
  void theWindowDropsItsOldestGeneration(@TempDir Path folder) throws IOException {
    RowFiles window = new RowFiles(folder);
    window.add(0, rows);
    window.add(rows.size(), rows.subList(0, 50));
    assertThat(window.trim(Integer.MAX_VALUE)).isEqualTo(rows.size() + 50);
    assertThat(window.trim(50)).isEqualTo(50);
    assertThat(new RowFiles(folder).trim(Integer.MAX_VALUE)).isEqualTo(50);
  }

  @Test
  void theCurvesMatchTellsAStrongNetworkFromNone() {
    Evaluator blank =
        (size, count, planes, logits, values) -> {
          Arrays.fill(logits, 0);
          Arrays.fill(values, 0);
        };
    assertThat(Duel.lead(NETWORK, blank, Size.square(7), 20, 1)).isGreaterThan(400);
    assertThat(Duel.lead(blank, NETWORK, Size.square(7), 20, 1)).isLessThan(-400);
  }
}
