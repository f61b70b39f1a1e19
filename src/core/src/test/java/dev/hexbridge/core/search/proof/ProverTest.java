package dev.hexbridge.core.search.proof;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hexbridge.core.BruteForce;
import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.budget.Budget;
import dev.hexbridge.core.tactics.Tactics;
import dev.hexbridge.core.tactics.TestNumbering;
import dev.hexbridge.core.tactics.TestNumbering.Layout;
import dev.hexbridge.core.tactics.Verdict;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** With only a few points, small boards need windows, and brute force can check what they prove. */
class ProverTest {
  private static final Resources RESOURCES = new Resources(1 << 24);
  private static final List<Position> SAMPLES = BruteForce.samples(5, 300);

  @ParameterizedTest
  @CsvSource({"FROM_0, 7", "FROM_0, 12", "ACROSS_64, 9", "SHUFFLED, 11", "SHUFFLED, 14"})
  void whatAWindowProvesIsTrue(Layout layout, int capacity) {
    TestNumbering numbering = new TestNumbering(layout, capacity);
    Tactics tactics = numbering.tactics();
    int windowed = 0;
    int proven = 0;
    int sorted = 0;
    for (Position position : SAMPLES) {
      numbering.renumber(position);
      BruteForce truth = BruteForce.of(position);
      truth.check(position, tactics.verdict(position));
      Verdict verdict = prover(position, numbering).solve();
      Map<Cell, Colour> winners = new HashMap<>();
      Verdict whileSorting = prover(position, numbering).sortMoves(winners);
      for (Verdict found : new Verdict[] {verdict, whileSorting}) {
        if (found != null) {
          truth.check(position, found);
        }
      }
      winners.forEach((move, winner) ->
          assertThat(winner)
              .as("%s after %s", position, move)
              .isEqualTo(truth.winner(position.play(move))));
      if (numbering.window().loadWhole(position)) {
        assertThat(verdict).as("%s", position).isNotNull();
        for (Cell move : position.emptyCells()) {
          assertThat(
                  winners.containsKey(move) || !numbering.window().loadWhole(position.play(move)))
              .as("%s after %s", position, move)
              .isTrue();
        }
      } else {
        windowed++;
        proven += verdict == null ? 0 : 1;
        sorted += winners.size();
      }
    }
    assertThat(windowed).isGreaterThan(40);
    assertThat(proven).isGreaterThan(windowed / 4);
    assertThat(sorted).isGreaterThan(windowed);
  }

  private static Prover prover(Position position, TestNumbering numbering) {
    Budget budget = new Budget(Limits.none(), 1);
    return new Prover(position, budget, RESOURCES, ProofObserver.NONE, numbering::window);
  }
}
