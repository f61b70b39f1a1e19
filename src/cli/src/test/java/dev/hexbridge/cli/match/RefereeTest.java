package dev.hexbridge.cli.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hexbridge.cli.match.Player.Crash;
import dev.hexbridge.core.board.Action;
import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Ply;
import dev.hexbridge.core.board.Size;
import java.io.IOException;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class RefereeTest {
  private static final Player FIRST_EMPTY_CELL =
      (game, seed) -> game.position().emptyCells().getFirst();

  @Test
  void aCrashIsSettledByTheSolverEitherWay() throws IOException {
    for (Colour proven : Colour.values()) {
      GameOutcome outcome = againstBlue(crashing(1), proven);
      assertThat(outcome.winner()).isEqualTo(proven);
      assertThat(outcome.incident()).isEqualTo("blue crashed; settled by the solver");
    }
  }

  @Test
  void anUnsettledCrashIsPlayedOnOrVoidButNeverLost() throws IOException {
    assertThat(againstBlue(crashing(2), null).game().isOver()).isTrue();
    assertThat(againstBlue(crashing(3), null).winner()).isNull();
  }

  @Test
  void anIllegalMoveOrAResignationLoses() throws IOException {
    assertThat(againstBlue((game, seed) -> new Cell(0, 0), null))
        .returns(Colour.RED, GameOutcome::winner)
        .returns("blue forfeits. Move 2, a1, is on an occupied cell.", GameOutcome::incident);
    assertThat(againstBlue((game, seed) -> Action.SWAP_PIECES, null).incident())
        .contains("forfeits");
    assertThat(againstBlue((game, seed) -> Action.RESIGN, null))
        .returns(Colour.RED, GameOutcome::winner)
        .returns(null, GameOutcome::incident);
  }

  @Test
  void afterASwapOfSidesThePlayersChangeColours() throws IOException {
    Player swapper = (game, seed) -> game.canSwap() ? Action.SWAP_PIECES : Action.RESIGN;
    Game start = Game.start(new Size(4, 3)).withSwapRule(true);
    GameOutcome outcome =
        new Referee(game -> null).play(start, FIRST_EMPTY_CELL, swapper, new SplittableRandom(1));
    assertThat(outcome.game().plies()).map(Ply::move).hasToString("[a1, swap-sides, b1, resign]");
    assertThat(new Scoreboard("opener", "swapper", null).add(outcome, Colour.RED))
        .startsWith("1-0  opener wins as blue");
  }

  @Test
  void openingsAreDistinctAndLeaveAGameToPlay() {
    List<Game> openings = Openings.shuffled(Size.square(11), 1);
    assertThat(openings).extracting(Game::position).hasSize(21 * 19).doesNotHaveDuplicates();
    for (int width = 1; width <= 5; width++) {
      for (int height = 1; height <= 5; height++) {
        assertThat(Openings.shuffled(new Size(width, height), 1))
            .isNotEmpty()
            .noneMatch(Game::isOver);
      }
    }
  }

  private static GameOutcome againstBlue(Player blue, Colour proven) throws IOException {
    return new Referee(game -> proven)
        .play(Game.start(Size.square(3)), FIRST_EMPTY_CELL, blue, new SplittableRandom(1));
  }

  private static Player crashing(int times) {
    AtomicInteger calls = new AtomicInteger();
    return (game, seed) -> {
      if (calls.incrementAndGet() <= times) {
        throw new Crash("crashed");
      }
      return FIRST_EMPTY_CELL.move(game, seed);
    };
  }
}
