package dev.hexbridge.core.board;

import static dev.hexbridge.core.TestGames.game;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameTest {
  @ParameterizedTest
  @CsvSource({
    "4, a1 d1 a2 d2 a3 d3 a4, RED",
    "5, a1 d1 a2 d2 a3 d3 a4, ",
    "2, a1 b1 b2, ",
    "2, b1 a1 a2, RED",
    "1, a1, RED",
    "1, pass a1, BLUE",
    "3, b2 resign, RED",
    "3, resign, BLUE",
    "3, b2 forfeit, RED",
    "3, b2 resign a1, ",
    "2, b1 a1 a2 b2, RED",
    "2, b1 a1 a2 b2 resign, RED"
  })
  void findsTheWinner(int side, String moves, Colour winner) {
    Game game = game(side, moves);
    assertThat(game.winner()).isEqualTo(winner);
    assertThat(game.isOver()).isEqualTo(winner != null);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "3|3|a1 a1|Move 2, a1, is on an occupied cell.",
        "3|2|a3|Move 1, a3, is off the 3x2 board.",
        "3|3|swap|Move 1, swap-pieces, is legal only as move 2, after a stone.",
        "3|3|pass swap-sides|Move 2, swap-sides, is legal only as move 2, after a stone.",
        "3|3|a1 swap swap|Move 3, swap-pieces, is legal only as move 2, after a stone.",
        "3|3|a1 b1 swap|Move 3, swap-pieces, is legal only as move 2, after a stone.",
        "3|2|a1 swap|Move 2, swap-pieces, needs a square board; use swap-sides.",
        "1|1|a1 swap|Move 2, swap-pieces, comes after the game was won."
      })
  void namesAnIllegalMove(int width, int height, String moves, String message) {
    assertThatThrownBy(() -> game(new Size(width, height), moves))
        .isInstanceOf(IllegalMoveException.class)
        .hasMessage(message);
  }

  @Test
  void swappingPiecesMirrorsTheStoneAndSwappingSidesLeavesIt() {
    assertThat(game(3, "b1 swap-pieces")).hasToString(".../B../... red");
    assertThat(game(3, "b1 swap-pieces").sidesSwapped()).isFalse();
    assertThat(game(3, "b1 swap-sides")).hasToString(".R./.../... blue");
    assertThat(game(3, "b1 swap-sides c3 pass").sidesSwapped()).isTrue();
  }

  @Test
  void aSwapIsOfferedOnceAndOnlyUnderTheRule() {
    assertThat(game(5, "c3").canSwap()).isFalse();
    assertThat(game(5, "c3 swap-sides d2").withSwapRule(true).history())
        .extracting(Game::canSwap)
        .containsExactly(false, true, false, false);
    Position oneStone = game(5, "c3").position();
    assertThat(Game.from(oneStone).withSwapRule(true).canSwap()).isFalse();
    assertThat(Game.awaitingSwap(oneStone).canSwap()).isTrue();
  }

  @Test
  void readsTwoLetterColumns() {
    Position position = game(28, "aa1 ab28").position();
    assertThat(position.stones(Colour.RED)).containsExactly(new Cell(26, 0));
    assertThat(position.stones(Colour.BLUE)).containsExactly(new Cell(27, 27));
  }

  @Test
  void coloursNeedNotAlternate() {
    Game game = game(3, "a1").play(new Cell(1, 1), Colour.RED).play(Action.PASS);
    assertThat(game).hasToString("R../.R./... red");
    assertThat(game.plies())
        .extracting(Ply::player)
        .containsExactly(Colour.RED, Colour.RED, Colour.BLUE);
    assertThat(game.previous()).hasToString("R../.R./... blue");
  }

  @Test
  void aGameHasALongestLength() {
    Game longest = game(2, "pass ".repeat(Game.MAX_PLIES));
    assertThatThrownBy(() -> longest.play(Action.PASS)).hasMessageContaining("limit of 4096");
  }
}
