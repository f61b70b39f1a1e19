package dev.hexbridge.core.search.proof;

import static java.util.stream.Collectors.toCollection;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hexbridge.core.BruteForce;
import dev.hexbridge.core.TestGames;
import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.engine.Solver;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.tactics.Verdict;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BookTest {
  /** {@code -Dbook.samples=9999} checks the whole book. */
  private static final int SAMPLES = Integer.getInteger("book.samples", 60);

  /** {@code -Dbook.side=8} takes in the first moves of 8x8, which need minutes. */
  private static final int LARGEST_SEARCHED = Integer.getInteger("book.side", 7);

  private final Book book = Book.shipped();

  @Test
  void everyImageOfASmallPositionAgreesWithBruteForce() {
    for (Book checked :
        List.of(
            book,
            BookMaker.make(
                new BookMaker.Scope(4, 4, 3, Long.MAX_VALUE),
                new Resources(1 << 20),
                solved -> {}))) {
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

  /** The dearest positions have all their children in the book, so this alone proves them. */
  @Test
  void everyEntryAgreesWithItsChildren() {
    int deepParents = 0;
    for (Position position : positions()) {
      Verdict verdict = book.verdict(position);
      for (Position child : decidingChildren(position)) {
        Colour winner = knownWinner(child);
        assertThat(winner == null || winner == verdict.winner())
            .as("%s and %s", position, child)
            .isTrue();
      }
      boolean opened = children(position).allMatch(child -> knownWinner(child) != null);
      int openedPlies = position.size().width() == 8 ? 1 : 2;
      assertThat(opened || position.stoneCount() >= openedPlies).as("%s", position).isTrue();
      deepParents += opened && position.stoneCount() >= 2 && position.size().width() == 7 ? 1 : 0;
    }
    assertThat(deepParents).isPositive();
  }

  /** What the children leave unproven is searched again, to the end, however long that takes. */
  @Test
  void theOtherEntriesAgreeWithANewSearch() {
    List<Position> leaves = positions();
    leaves.removeIf(position ->
        position.size().width() <= 4
            || position.size().width() > LARGEST_SEARCHED
            || decidingChildren(position).stream().allMatch(c -> knownWinner(c) != null));
    Collections.shuffle(leaves, new Random(1));
    Solver solver = new Solver().withoutBook();
    for (Position leaf : leaves.subList(0, Math.min(SAMPLES, leaves.size()))) {
      Position position = leaf.mirrored();
      Verdict verdict = book.verdict(position);
      Game game = Game.from(afterBookMove(position, verdict));
      assertThat(solver.solve(game, Limits.none()).provenWinner())
          .as("%s", position)
          .isEqualTo(verdict.winner());
    }
  }

  private List<Position> positions() {
    return IntStream.range(0, book.size())
        .mapToObj(book::position)
        .collect(toCollection(ArrayList::new));
  }

  /** A win rests on the book's move, and a loss on every move. */
  private List<Position> decidingChildren(Position position) {
    Cell move = book.verdict(position).winningMove();
    return move == null ? children(position).toList() : List.of(position.play(move));
  }

  private static Stream<Position> children(Position position) {
    return position.emptyCells().stream().map(position::play);
  }

  private Colour knownWinner(Position position) {
    Verdict verdict = book.verdict(position);
    return verdict == null ? position.connected() : verdict.winner();
  }

  /** Benzene's regression suite names the same winners. */
  @Test
  void knowsTheFirstMovesOf8x8() {
    Position empty = Position.empty(Size.square(8));
    StringBuilder winners = new StringBuilder();
    children(empty)
        .forEach(opened -> winners.append(knownWinner(opened) == Colour.RED ? 'R' : '.'));
    assertThat(winners.toString())
        .isEqualTo(
            ".......R"
                + "......RR"
                + ".RRRRRR."
                + ".RRRRRRR"
                + "RRRRRRR."
                + ".RRRRRR."
                + "RR......"
                + "R.......");
  }

  @Test
  void theLargestKeysComeBackAsTheirPositions() {
    Random random = new Random(2);
    for (int sample = 0; sample < 2000; sample++) {
      Position position = TestGames.unfinished(random, Size.square(Book.MAX_SIDE), Book.MAX_STONES);
      Cell move = position.emptyCells().get(random.nextInt(position.emptyCells().size()));
      Book one = Book.of(Map.of(position, Verdict.won(position, position.toMove(), move)));
      assertThat(one.verdict(position).winningMove()).isEqualTo(move);
      Position forRed = position.toMove() == Colour.RED ? position : position.mirrored();
      assertThat(one.position(0)).isIn(forRed, forRed.halfTurned());
    }
  }

  @Test
  void holdsNothingOfOtherBoards() {
    assertThat(book.verdict(Position.empty(Size.square(9)))).isNull();
    assertThat(book.verdict(Position.empty(new Size(5, 4)))).isNull();
    assertThat(book.toBytes().length).isLessThan(2_000_000);
  }

  private static Position afterBookMove(Position position, Verdict verdict) {
    Cell move = verdict.winningMove();
    assertThat(move != null).isEqualTo(verdict.winner() == position.toMove());
    return move == null ? position : position.play(move);
  }
}
