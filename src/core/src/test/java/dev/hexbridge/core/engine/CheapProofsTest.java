package dev.hexbridge.core.engine;

import static dev.hexbridge.core.board.Colour.RED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hexbridge.core.TestGames;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.search.Evaluator;
import dev.hexbridge.core.search.FixedValueEvaluator;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.tactics.Tactics;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** What the solver proves cheaply is known at any size, whatever the network thinks. */
class CheapProofsTest {
  private static final Evaluator UNDECIDED = new FixedValueEvaluator(0);
  private static final Limits LIMITS = Limits.ofNodes(5_000).withSeed(1);

  @Test
  void inALadderBetweenWalls() {
    for (int side = 13; side <= 19; side++) {
      assertEveryoneKnows(TestGames.walledLadder(side), RED);
    }
  }

  @Test
  void onScatteredStones() {
    Random random = new Random(1);
    for (int side : new int[] {11, 13, 16, 19}) {
      Size size = Size.square(side);
      Position position;
      Colour winner = null;
      do {
        position = TestGames.unfinished(random, size, size.area() / 2);
        if (new Tactics().verdict(position).winner() == null) {
          winner = new Solver().solve(Game.from(position), Limits.ofNodes(100)).provenWinner();
        }
      } while (winner == null);
      assertEveryoneKnows(position, winner);
    }
  }

  private static void assertEveryoneKnows(Position position, Colour winner) {
    Game game = Game.from(position);
    var played = new Engine(UNDECIDED).move(game, Level.MASTER, LIMITS);
    assertThat(played.provenWinner()).as("%s", position).isEqualTo(winner);
    Analyst analyst = new Analyst(UNDECIDED);
    assertThat(analyst.analyze(game, 1, LIMITS).provenWinner()).isEqualTo(winner);
    assertThat(analyst.review(game.play(played.move()), LIMITS).startRedWinProbability())
        .isEqualTo(winner == RED ? 1 : 0);
  }
}
