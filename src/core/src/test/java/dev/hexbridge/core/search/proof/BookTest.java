package dev.hexbridge.core.search.proof;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hexbridge.core.BruteForce;
import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.engine.Solver;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.tactics.Verdict;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class BookTest {
  private final Book book = Book.shipped();

  @Test
  void everyImageOfASmallPositionAgreesWithBruteForce() {
    for (Book checked : List.of(book, BookMaker.make(4, 3, Long.MAX_VALUE, solved -> {}))) {
      int index = 0;
      for (; index < checked.size() && checked.position(index).size().width() <= 4; index++) {
        Position kept = checked.position(index);
        Position mirrored = kept.mirrored();
        for (Position image : List.of(kept, kept.halfTurned(), mirrored, mirrored.halfTurned())) {
          Verdict verdict = checked.verdict(image);
          assertThat(BruteForce.of(image).winner(afterBookMove(image, verdict)))
              .isEqualTo(verdict.winner());
        }
      }
      assertThat(index).isGreaterThan(100);
    }
  }

  @Test
  void samplesAgreeWithANewSearch() {
    Solver solver = new Solver().withoutBook();
    Random random = new Random(1);
    for (int checked = 0; checked < 60; ) {
      Position position = book.position(random.nextInt(book.size())).mirrored();
      Verdict verdict = book.verdict(position);
      Game game = Game.from(afterBookMove(position, verdict));
      Colour winner = solver.solve(game, Limits.ofNodes(500)).provenWinner();
      if (winner != null) {
        assertThat(winner).as("%s", position).isEqualTo(verdict.winner());
        checked++;
      }
    }
  }

  @Test
  void holdsNothingOfOtherBoards() {
    assertThat(book.verdict(Position.empty(Size.square(8)))).isNull();
    assertThat(book.verdict(Position.empty(new Size(5, 4)))).isNull();
    assertThat(book.toBytes().length).isLessThan(2_000_000);
  }

  private static Position afterBookMove(Position position, Verdict verdict) {
    Cell move = verdict.winningMove();
    assertThat(move != null).isEqualTo(verdict.winner() == position.toMove());
    return move == null ? position : position.play(move);
  }
}
