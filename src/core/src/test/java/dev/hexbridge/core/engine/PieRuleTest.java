package dev.hexbridge.core.engine;

import static dev.hexbridge.core.TestGames.game;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hexbridge.core.board.Action;
import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.search.Evaluator;
import dev.hexbridge.core.search.FixedValueEvaluator;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.SearchResult;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PieRuleTest {
  @Test
  void swapsTheCentreAndKeepsAnAcuteCornerOnEverySize() {
    for (int side = 2; side <= Size.MAX; side++) {
      Game start = Game.start(Size.square(side)).withSwapRule(true);
      Cell centre = new Cell(side / 2, (side - 1) / 2);
      assertThat(answer(start.play(centre)).move()).isEqualTo(Action.SWAP_PIECES);
      assertThat(answer(start.play(new Cell(0, 0))).move()).isInstanceOf(Cell.class);
      assertThat(answer(start.play(centre).withSwapRule(false)).move()).isInstanceOf(Cell.class);
    }
  }

  @Test
  void opensWithAStoneThatItWouldNotSwap() {
    for (int side = 2; side <= Size.MAX; side++) {
      Game start = Game.start(Size.square(side)).withSwapRule(true);
      SearchResult opening = answer(start);
      assertThat(opening.provenWinner()).isEqualTo(Colour.BLUE);
      assertThat(answer(start.play(opening.move())).move()).isInstanceOf(Cell.class);
    }
  }

  @Test
  void onSevenBySevenSwapsExactlyTheFirstMovesThatWin() {
    Game start = Game.start(Size.square(7)).withSwapRule(true);
    StringBuilder swaps = new StringBuilder();
    for (Cell cell : start.size().cells()) {
      SearchResult result = answer(start.play(cell));
      boolean provenSwap =
          result.move() == Action.SWAP_PIECES && result.provenWinner() == Colour.BLUE;
      swaps.append(cell.column() == 0 ? " " : "").append(provenSwap ? 'W' : '.');
    }
    assertThat(swaps).hasToString(" ......W ..W.WWW .WWWWW. WWWWWWW .WWWWW. WWW.W.. W......");
  }

  @Test
  void keepsTheEndsOfTheThirdRowAndOnLargeBoardsItsMiddle() {
    assertThat(answer(game(11, "k3").withSwapRule(true)).move()).isInstanceOf(Cell.class);
    assertThat(answer(game(11, "f3").withSwapRule(true)).move()).isEqualTo(Action.SWAP_PIECES);
    assertThat(answer(game(19, "j3").withSwapRule(true)).move()).isInstanceOf(Cell.class);
    assertThat(answer(game(19, "c3").withSwapRule(true)).move()).isEqualTo(Action.SWAP_PIECES);
  }

  @Test
  void anUnsureNetworkOverrulesNoLevelAndNoAnalysis() {
    Limits limits = Limits.ofNodes(3).withSeed(1);
    for (float bias : new float[] {-1.5f, 1.5f}) {
      Evaluator network = new FixedValueEvaluator(bias);
      for (int side : new int[] {10, 13}) {
        Game start = Game.start(Size.square(side)).withSwapRule(true);
        for (Cell cell : start.size().cells().subList(0, 4 * side)) {
          Game game = start.play(cell);
          boolean swaps = answer(game).move().isSwap();
          assertThat(new Engine(network).move(game, Level.MASTER, limits).move().isSwap())
              .isEqualTo(swaps);
          assertThat(
                  new Analyst(network)
                      .analyze(game, 1, limits)
                      .candidates()
                      .getFirst()
                      .move()
                      .isSwap())
              .isEqualTo(swaps);
        }
        Move opening =
            new Engine(network).move(start, Level.MASTER, limits.withMaxNodes(200)).move();
        assertThat(answer(start.play(opening)).move()).isInstanceOf(Cell.class);
      }
    }
  }

  @Test
  void aSureOneDoes() {
    Game game = game(13, "a1").withSwapRule(true);
    Engine engine = new Engine(new FixedValueEvaluator(6));
    assertThat(engine.move(game, Level.MASTER, Limits.ofNodes(3)).move().isSwap()).isTrue();
  }

  @Test
  void theSeedVariesTheOpening() {
    Game start = Game.start(Size.square(11)).withSwapRule(true);
    assertThat(IntStream.range(0, 20).mapToObj(seed -> answer(start, seed).move()).distinct())
        .hasSizeGreaterThan(3);
  }

  @Test
  void takesTheCloserEdgesOfARectangle() {
    assertThat(answer(game(new Size(9, 8), "a1").withSwapRule(true)).move())
        .isEqualTo(Action.SWAP_SIDES);
    assertThat(answer(game(new Size(8, 9), "d5").withSwapRule(true)).move())
        .isInstanceOf(Cell.class);
  }

  @Test
  void winsAtOnceWhereOneStoneIsAChain() {
    Game start = Game.start(new Size(4, 1)).withSwapRule(true);
    SearchResult result = answer(start);
    assertThat(result.provenWinner()).isEqualTo(Colour.RED);
    assertThat(start.play(result.move()).winner()).isEqualTo(Colour.RED);
  }

  @Test
  void judgesBluesFirstStoneAsRedsMirrorImage() {
    Game start = Game.start(Size.square(7)).withSwapRule(true);
    for (Cell cell : start.size().cells()) {
      Move afterRed = answer(start.play(cell)).move();
      Move afterBlue = answer(start.play(cell.transposed(), Colour.BLUE)).move();
      assertThat(afterBlue instanceof Action).isEqualTo(afterRed instanceof Action);
    }
  }

  private static SearchResult answer(Game game) {
    return answer(game, game.size().width());
  }

  private static SearchResult answer(Game game, long seed) {
    return new Engine().move(game, Level.NORMAL, Limits.none().withSeed(seed));
  }
}
