package dev.hexbridge.core.search.mcts;

import static dev.hexbridge.core.search.Evaluator.PLANES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hexbridge.core.TestGames;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import java.util.Random;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;

class InputPlanesTest {
  private final InputPlanes inputPlanes = new InputPlanes();
  private final Random random = new Random(1);

  @Test
  void blueSeesWhatRedSeesInTheMirror() {
    for (int trial = 0; trial < 200; trial++) {
      Position position = anyPosition();
      assertThat(planes(position.mirrored(), false)).isEqualTo(planes(position, false));
    }
  }

  /** Training turns stored rows by this rule instead of asking for their planes again. */
  @Test
  void theHalfTurnReversesTheCellsAndExchangesTheEdges() {
    for (int trial = 0; trial < 200; trial++) {
      Position position = anyPosition();
      byte[] plain = planes(position, false);
      byte[] turned = new byte[plain.length];
      for (int at = 0; at < plain.length; at++) {
        int cell = position.size().area() - 1 - at / PLANES;
        turned[at] = plain[cell * PLANES + InputPlanes.halfTurnedPlane(at % PLANES)];
      }
      assertThat(planes(position, true)).as("%s", position).isEqualTo(turned);
      assertThat(planes(position.halfTurned(), false)).isEqualTo(turned);
    }
  }

  @Test
  void thePlanesAreThoseThatTheShippedNetworkLearntFrom() {
    CRC32 checksum = new CRC32();
    for (int trial = 0; trial < 100; trial++) {
      checksum.update(planes(anyPosition(), false));
    }
    assertThat(checksum.getValue()).isEqualTo(3_548_544_333L);
  }

  private Position anyPosition() {
    Size size = TestGames.randomSize(random, Size.MAX);
    return TestGames.scattered(random, size, random.nextInt(size.area()));
  }

  private byte[] planes(Position position, boolean halfTurned) {
    byte[] planes = new byte[position.size().area() * PLANES];
    inputPlanes.write(new MoverView(position, halfTurned), planes, 0);
    return planes;
  }
}
