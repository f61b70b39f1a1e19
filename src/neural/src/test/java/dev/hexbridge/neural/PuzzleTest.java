package dev.hexbridge.neural;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.engine.Engine;
import dev.hexbridge.core.engine.NumberedLevel;
import dev.hexbridge.core.engine.Puzzle;
import dev.hexbridge.core.engine.Puzzle.Rating;
import dev.hexbridge.core.engine.PuzzleSetter;
import dev.hexbridge.core.engine.Solver;
import dev.hexbridge.core.search.Limits;
import java.util.EnumMap;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PuzzleTest {
  private static final Network NETWORK = Network.dial();
  private static final PuzzleSetter SETTER = new PuzzleSetter(NETWORK);

  @AfterAll
  static void close() {
    NETWORK.close();
  }

  @ParameterizedTest
  @CsvSource({"5, EASY", "5, HARD", "6, MEDIUM", "7, MEDIUM", "8, EASY", "11, EASY"})
  void everyOtherCellLosesWhenSolvedOnItsOwn(int side, Rating rating) {
    Puzzle puzzle = SETTER.set(side, rating, Limits.none().withSeed(side));
    Game game = Game.from(puzzle.position());
    Colour mover = game.toMove();
    assertThat(game.size().width()).isEqualTo(side);
    assertThat(game.position().count(Colour.RED) - game.position().count(Colour.BLUE))
        .isEqualTo(mover == Colour.RED ? 0 : 1);
    for (Cell cell : game.position().emptyCells()) {
      assertThat(new Solver().solve(game.play(cell), Limits.none()).provenWinner())
          .isEqualTo(cell.equals(puzzle.solution()) ? mover : mover.opponent());
    }
    assertThat(puzzle.line()).startsWith(puzzle.solution()).hasSizeGreaterThanOrEqualTo(5);
    for (Move move : puzzle.line()) {
      assertThat(game.isOver()).isFalse();
      game = game.play(move);
    }
    assertThat(game.winner()).isEqualTo(mover);
  }

  @Test
  void aLimitGivesTheSamePuzzleOrNone() {
    Puzzle whole = SETTER.set(6, Rating.MEDIUM, Limits.none().withSeed(1));
    for (long nodes = 0; nodes < whole.nodes(); nodes += 1 + whole.nodes() / 8) {
      assertThat(SETTER.set(6, Rating.MEDIUM, Limits.ofNodes(nodes).withSeed(1))).isNull();
    }
    assertThat(SETTER.set(6, Rating.MEDIUM, Limits.ofNodes(whole.nodes() + 1).withSeed(1)))
        .isEqualTo(whole);
    assertThat(SETTER.set(6, Rating.MEDIUM, Limits.none().withCancellation(() -> true))).isNull();
  }

  @Test
  void aMiddlingLevelSolvesFewerOfEachHarderKind() {
    Engine dial = new Engine().withDialNetwork(NETWORK);
    Map<Rating, Integer> solved = new EnumMap<>(Rating.class);
    for (Rating rating : Rating.values()) {
      for (int seed = 0; seed < 4; seed++) {
        Puzzle puzzle = SETTER.set(6, rating, Limits.none().withSeed(seed));
        for (int look = 0; look < 28; look++) {
          NumberedLevel level = new NumberedLevel(7 + look % 7);
          Limits seeded = Limits.none().withSeed(1000 + look);
          Move move = dial.move(Game.from(puzzle.position()), level, seeded).move();
          solved.merge(rating, puzzle.solution().equals(move) ? 1 : 0, Integer::sum);
        }
      }
    }
    assertThat(solved.get(Rating.MEDIUM))
        .isStrictlyBetween(solved.get(Rating.HARD), solved.get(Rating.EASY));
  }

  @Test
  void refusesOtherSizes() {
    assertThatThrownBy(() -> SETTER.set(10, Rating.EASY, Limits.none()))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining("5 to 9, or 11");
  }
}
