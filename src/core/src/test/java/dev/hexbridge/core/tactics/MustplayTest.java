package dev.hexbridge.core.tactics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hexbridge.core.BruteForce;
import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.tactics.TestNumbering.Layout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MustplayTest {
  /** H-search would find most of these wins whole, so the threats come from brute force. */
  @ParameterizedTest
  @EnumSource
  void whereEveryDefenceIsVulnerableTheCarrierHoldsTheKillingReplies(Layout layout) {
    int withReplies = 0;
    for (Position position : BruteForce.samples(6, 1000)) {
      Colour attacker = position.toMove();
      Colour defender = attacker.opponent();
      BruteForce truth = BruteForce.of(position);
      if (truth.winner(position) != attacker) {
        continue;
      }
      BoardWindow window = new TestNumbering(layout).load(position);
      PointSet threat = new PointSet();
      Position least = position;
      for (Cell cell : position.emptyCells()) {
        if (truth.winner(least.with(cell, defender)) == attacker) {
          least = least.with(cell, defender);
        } else {
          threat.add(window.point(cell));
        }
      }
      ColourGraph graph = window.board().graph(attacker);
      Mustplay mustplay = new Mustplay();
      mustplay.start(window.board().cells());
      mustplay.meet(graph, threat);
      PointSet carrier = new PointSet();
      if (mustplay.isLost(graph, carrier)) {
        Position confined = position.withToMove(defender);
        for (Cell cell : position.emptyCells()) {
          confined = carrier.has(window.point(cell)) ? confined : confined.with(cell, defender);
        }
        assertThat(truth.winner(confined)).as("%s", position).isEqualTo(attacker);
        withReplies += carrier.count() > threat.count() ? 1 : 0;
      }
    }
    assertThat(withReplies).isGreaterThan(20);
  }
}
