package dev.hexbridge.core.tactics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hexbridge.core.BruteForce;
import dev.hexbridge.core.TestGames;
import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PairingTest {
  @Test
  void agreesWithBruteForce() {
    for (Size size : List.of(new Size(3, 1), new Size(2, 3), new Size(5, 2), new Size(3, 4))) {
      BruteForce truth = BruteForce.of(Position.empty(size));
      BruteForce.everyPosition(
          size,
          position -> {
            Verdict verdict = Pairing.verdict(position);
            if (verdict != null) {
              Cell move = verdict.winningMove();
              assertThat(truth.winner(move == null ? position : position.play(move)))
                  .isEqualTo(verdict.winner());
            }
          });
    }
  }

  @Test
  void winsEveryGameFromSecondPlaceOnAnyRectangle() {
    Random random = new Random(1);
    for (int game = 0; game < 40; game++) {
      Size size = TestGames.randomSize(random, game < 36 ? 12 : Size.MAX);
      if (size.isSquare()) {
        continue;
      }
      Colour pairer = size.height() < size.width() ? Colour.RED : Colour.BLUE;
      Position position = Position.empty(size).withToMove(pairer.opponent());
      while (position.connected() == null) {
        Verdict verdict = Pairing.verdict(position);
        assertThat(verdict).isNotNull().extracting(Verdict::winner).isEqualTo(pairer);
        List<Cell> moves = position.toMove() == pairer ? verdict.moves() : position.emptyCells();
        position = position.play(moves.get(random.nextInt(moves.size())));
      }
      assertThat(position.connected()).isEqualTo(pairer);
    }
  }

  @Test
  void holdsInAnyStretchOfAWideBoard() {
    Position broken = TestGames.game(new Size(9, 3), "pass a1 pass a2 pass b1 pass c2").position();
    assertThat(Pairing.verdict(broken.withToMove(Colour.BLUE)))
        .isEqualTo(new Verdict(Colour.RED, List.of()));
  }

  @Test
  void claimsNothingOnASquareOrOnceTwoRepliesAreOwed() {
    assertThat(Pairing.verdict(Position.empty(Size.square(5)))).isNull();
    assertThat(Pairing.verdict(TestGames.game(new Size(6, 5), "pass a1 pass b2").position()))
        .isNull();
  }
}
