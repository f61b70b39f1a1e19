package dev.hexbridge.core.engine;

import static dev.hexbridge.core.TestGames.game;
import static dev.hexbridge.core.board.Colour.BLUE;
import static dev.hexbridge.core.board.Colour.RED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hexbridge.core.BruteForce;
import dev.hexbridge.core.board.Action;
import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.engine.Review.GradedMove;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.RouteEvaluator;
import dev.hexbridge.core.search.StopReason;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ReviewTest {
  private final Analyst analyst = new Analyst(new RouteEvaluator(3));

  @Test
  void marksExactlyTheMovesThatThrowAWinAway() {
    Random random = new Random(3);
    for (int trial = 0; trial < 20; trial++) {
      Game game = randomGame(random, new Size(3, 3 + trial % 2), 12);
      List<Game> history = game.history();
      BruteForce truth = BruteForce.of(Position.empty(game.size()));
      for (GradedMove move : review(game)) {
        Position before = history.get(move.ply() - 1).position();
        Colour winner = truth.winner(history.get(move.ply()).position());
        boolean thrown = truth.winner(before) != winner;
        assertThat(move.provenWinner()).isEqualTo(winner);
        assertThat(move.provenBlunder()).isEqualTo(thrown);
        assertThat(move.grade()).isEqualTo(thrown ? Grade.BLUNDER : Grade.GOOD);
        assertThat(truth.winner(before.play((Cell) move.bestMove())))
            .isEqualTo(truth.winner(before));
      }
    }
  }

  @Test
  void eachLossIsTheStepBetweenTwoProbabilities() {
    Game game = randomGame(new Random(4), Size.square(11), 20);
    List<Review> reports = new ArrayList<>();
    Review review = analyst.review(game, Limits.ofNodes(1_500).withSeed(1), reports::add);
    assertThat(reports.get(0).moves()).hasSize(20);
    assertThat(review.nodes()).isBetween(1_000L, 1_500L);
    double before = review.startRedWinProbability();
    for (GradedMove move : review.moves()) {
      double redLoss = before - move.redWinProbability();
      assertThat(move.loss())
          .isNotNegative()
          .isCloseTo(move.player() == RED ? redLoss : -redLoss, within(1e-9));
      before = move.redWinProbability();
    }
    assertThat(analyst.review(game, Limits.ofNodes(1_500).withSeed(1)).moves())
        .isEqualTo(review.moves());
  }

  @Test
  void judgesTheSwap() {
    GradedMove missed = review(game(3, "b2 a1").withSwapRule(true)).get(1);
    assertThat(missed.bestMove()).isEqualTo(Action.SWAP_PIECES);
    assertThat(missed.provenBlunder()).isTrue();
    for (String swap : List.of("swap-pieces", "swap-sides")) {
      assertThat(review(game(3, "b2 " + swap))).allMatch(move -> move.loss() == 0);
      assertThat(review(game(3, "a1 " + swap))).map(GradedMove::loss).containsExactly(0.0, 1.0);
    }
    assertThat(review(game(3, "b2 swap-pieces")).get(1).provenWinner()).isEqualTo(BLUE);
    assertThat(review(game(3, "b2 swap-sides")).get(1).provenWinner()).isEqualTo(RED);
  }

  @Test
  void judgesPassesResignationsAndMovesOutOfTurn() {
    assertThat(review(game(3, "a1 pass")).get(1).provenBlunder()).isTrue();
    assertThat(review(game(3, "b2 resign")).get(1).loss()).isZero();
    assertThat(review(game(3, "b2 a1 resign")).get(2).provenBlunder()).isTrue();
    GradedMove again = review(game(3, "a1").play(new Cell(1, 1), RED)).get(1);
    assertThat(again.player()).isEqualTo(RED);
    assertThat(again.provenWinner()).isEqualTo(RED);
    assertThat(review(game(2, "b1 a1 a2 b2")).get(3).bestMove()).isNull();
  }

  @Test
  void answersForEveryMoveWithNoNodesAndForTheFirstWithNoTime() {
    Game game = game(19, "d4 p16 k10");
    assertThat(analyst.review(game, Limits.ofNodes(0)).moves()).hasSize(3);
    Review hurried = analyst.review(game, Limits.ofMillis(0));
    assertThat(hurried.moves()).isNotEmpty();
    assertThat(hurried.stoppedBy()).isEqualTo(StopReason.TIME);
    assertThat(analyst.review(game(19, ""), Limits.ofNodes(5)).moves()).isEmpty();
  }

  private List<GradedMove> review(Game game) {
    return analyst.review(game, Limits.ofNodes(300_000).withSeed(1)).moves();
  }

  private static Game randomGame(Random random, Size size, int mostPlies) {
    Game game = Game.start(size);
    while (!game.isOver() && game.plyCount() < mostPlies) {
      List<Cell> cells = game.position().emptyCells();
      game = game.play(cells.get(random.nextInt(cells.size())));
    }
    return game;
  }
}
