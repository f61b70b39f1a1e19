package dev.hexbridge.core.notation;

import static dev.hexbridge.core.notation.RecordAssertions.assertSameGame;
import static dev.hexbridge.core.notation.RecordAssertions.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hexbridge.core.TestGames;
import dev.hexbridge.core.board.Action;
import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.board.Size;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class WritersTest {
  private final Random random = new Random(7);

  @Test
  void writesEachFormat() {
    GameRecord record = GameRecord.of(TestGames.game(5, "b1 swap c3 pass resign"));
    assertThat(Records.write(record, RecordFormat.parse("SGF")))
        .isEqualTo(
            """
            (;FF[4]GM[11]CA[UTF-8]AP[Hexbridge:2]SZ[5]RU[swap]RE[W+]
            ;B[b1];W[swap-pieces];B[c3];W[pass];B[resign])
            """);
    assertThat(Records.write(record, RecordFormat.parse("hexworld")))
        .isEqualTo("https://hexworld.org/board/#5c1,b1:sc3:p:rb");
    assertThat(Records.write(record, RecordFormat.parse("moves")))
        .isEqualTo("b1 swap-pieces c3 pass resign");
  }

  @ParameterizedTest
  @EnumSource
  void everyGameSurvivesARoundTrip(RecordFormat format) {
    for (int trial = 0; trial < 300; trial++) {
      Game game = randomGame();
      Size size = format == RecordFormat.MOVES ? game.size() : null;
      assertSameGame(Records.read(Records.write(GameRecord.of(game), format), size).game(), game);
    }
  }

  @Test
  void sgfKeepsEditsAndTurnsOutOfOrder() {
    for (int trial = 0; trial < 200; trial++) {
      Size size = TestGames.randomSize(random, 8);
      Game game = Game.from(TestGames.scattered(random, size, size.area() / 2));
      for (int ply = 0; ply < 5; ply++) {
        game = game.play(game.position().emptyCells().getFirst());
        game = game.withPosition(TestGames.scattered(random, size, random.nextInt(size.area())));
      }
      assertSameGame(read(Records.write(GameRecord.of(game), RecordFormat.SGF)).game(), game);
    }
  }

  @Test
  void namesAndCommentsStayText() {
    String alphabet = "[]\\();:BW%# \u00e9\u674e";
    for (int trial = 0; trial < 200; trial++) {
      StringBuilder middle = new StringBuilder();
      random.ints(8, 0, alphabet.length()).forEach(at -> middle.append(alphabet.charAt(at)));
      String text = "]" + middle + "\\";
      GameRecord record =
          GameRecord.of(TestGames.game(3, "a1"))
              .withPlayer(Colour.BLUE, text)
              .withComments(Map.of(1, text));
      GameRecord copy = read(Records.write(record, RecordFormat.SGF));
      assertThat(copy.player(Colour.BLUE)).isEqualTo(text);
      assertThat(copy.moves()).isEqualTo(record.moves());
    }
  }

  @Test
  void aVariationKeepsTheNamesAndTheSharedComments() {
    GameRecord record = read("(;GM[11]PB[Ann]RE[B+];B[a1]C[kept];W[a2]C[dropped])");
    GameRecord variation = record.withGame(record.gameAt(1).play(Tokens.cell("b2")));
    assertThat(variation.player(Colour.RED)).isEqualTo("Ann");
    assertThat(variation.moves()).extracting(RecordedMove::comment).containsExactly("kept", null);
    assertThat(variation.result()).isNull();
  }

  @Test
  void aLinkKeepsItsMovesAhead() {
    GameRecord record = read("#3,c1:s,a1");
    assertThat(Records.write(record.withGame(record.game()), RecordFormat.HEXWORLD))
        .endsWith("#3c1,c1:s,a1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "(;GM[11]AB[a1]) | HEXWORLD | set-up stones",
        "(;GM[11];B[a1];AE[a1]) | MOVES | set-up stones",
        "(;GM[11];B[a1];B[a2]) | HEXWORLD | red at move 2",
        "(;GM[11];W[a1]) | MOVES | blue at move 1",
        "#5x3,e1:s | SGF | turns a rectangle",
        "#5x3,e1:s | MOVES | turns a rectangle",
        "(;GM[11];B[a1];W[resign];W[a2]) | HEXWORLD | a move after a resignation",
        "#5,a1:rb | MOVES | resignation out of turn"
      })
  void refusesWhatTheTargetCannotHold(String text, RecordFormat format, String message) {
    GameRecord record = read(text);
    assertThatThrownBy(() -> Records.write(record, format))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void writesAddedNamesAndComments() {
    GameRecord record =
        read("(;GM[11]PB[Ada];B[a1]C[Mine.];W[b2])")
            .withPlayer(Colour.BLUE, "Bo]")
            .withComments(Map.of(1, "Weak.", 2, "Best."));
    assertThat(Records.write(record, RecordFormat.SGF))
        .contains("PB[Ada]PW[Bo\\]]", ";B[a1]C[Mine.\nWeak.];W[b2]C[Best.])");
  }

  private Game randomGame() {
    Size size =
        random.nextBoolean()
            ? Size.square(1 + random.nextInt(Size.MAX))
            : TestGames.randomSize(random, Size.MAX);
    List<Cell> cells = size.cells();
    Collections.shuffle(cells, random);
    Game game = Game.start(size);
    for (Cell cell : cells.subList(0, random.nextInt(Math.min(size.area(), 30) + 1))) {
      if (game.position().isEmpty(cell)) {
        game = game.play(random.nextInt(10) == 0 ? Action.PASS : cell);
      }
      if (game.withSwapRule(true).canSwap() && random.nextBoolean()) {
        game = game.play(random.nextBoolean() ? game.swapMove() : Action.SWAP_SIDES);
      }
    }
    return random.nextBoolean()
        ? game.play(random.nextBoolean() ? Action.RESIGN : Action.FORFEIT)
        : game;
  }
}
