package dev.hexbridge.core.search.proof;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hexbridge.core.BruteForce;
import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.budget.Budget;
import dev.hexbridge.core.search.proof.WinProver.Win;
import dev.hexbridge.core.tactics.BoardWindow;
import dev.hexbridge.core.tactics.TestNumbering;
import dev.hexbridge.core.tactics.TestNumbering.Layout;
import dev.hexbridge.core.tactics.Verdict;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** With only a few points, small boards need tiles and windows, as in {@link ProverTest}. */
class WinProverTest {
  private static final List<Position> SAMPLES = BruteForce.samples(6, 250);

  @ParameterizedTest
  @CsvSource({"FROM_0, 8", "ACROSS_64, 10", "SHUFFLED, 13"})
  void followsAWinToItsChainAgainstAnyDefence(Layout layout, int capacity) {
    TestNumbering numbering = new TestNumbering(layout, capacity);
    Random random = new Random(capacity);
    int finished = 0;
    int givenUp = 0;
    int loadedAnew = 0;
    for (Position root : SAMPLES) {
      numbering.renumber(root);
      Prover prover =
          new Prover(
              root,
              new Budget(Limits.none(), 1),
              new Resources(1 << 20),
              ProofObserver.NONE,
              numbering::window);
      Verdict verdict = prover.solve();
      if (verdict == null) {
        continue;
      }
      Colour winner = verdict.winner();
      BruteForce truth = BruteForce.of(root);
      Position position = root;
      Win win = prover.winsOf(winner).prove(root, root.emptyCells(), WinProver.TO_THE_END);
      while (win != null && position.connected() == null) {
        assertThat(truth.winner(BoardWindow.confined(position, winner, win.carrier())))
            .as("%s from %s", position, root)
            .isEqualTo(winner);
        List<Cell> empty = position.emptyCells();
        position =
            position.play(
                position.toMove() == winner
                    ? Verdict.won(position, winner, win.move()).winningMove()
                    : empty.get(random.nextInt(empty.size())));
        assertThat(truth.winner(position)).isEqualTo(winner);
        WinProver earlier = win.sequel();
        win = earlier.prove(position, win.carrier(), WinProver.TO_THE_END);
        loadedAnew += win != null && !win.sequel().equals(earlier) ? 1 : 0;
      }
      finished += win == null ? 0 : 1;
      givenUp += win == null ? 1 : 0;
    }
    assertThat(finished).isGreaterThan(100);
    assertThat(givenUp).isLessThan(finished / 20);
    assertThat(loadedAnew).isPositive();
  }
}
