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
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.engine.Review.GradedMove;
import dev.hexbridge.core.search.Evaluator;
import dev.hexbridge.core.search.FixedValueEvaluator;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.RouteEvaluator;
import dev.hexbridge.core.search.StopReason;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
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
  void everyBestLineIsLegalAndStartsWithTheBestMove() {
    Random random = new Random(6);
    List<Game> games = new ArrayList<>();
    for (int side : new int[] {3, 4, 9}) {
      Game game = randomGame(random, Size.square(side), 12);
      Game opened = game.history().get(1);
      games.addAll(List.of(game, game.withSwapRule(true), game.play(Action.RESIGN)));
      games.addAll(List.of(opened.play(Action.SWAP_PIECES), opened.play(Action.SWAP_SIDES)));
    }
    int longestBlamed = 0;
    for (Game game : games) {
      for (GradedMove move : analyst.review(game, Limits.ofNodes(600)).moves()) {
        Game line = game.history().get(move.ply() - 1);
        assertThat(move.bestLine().isEmpty()).isEqualTo(line.isOver());
        assertThat(move.bestLine().stream().findFirst().orElse(null)).isEqualTo(move.bestMove());
        for (Move next : move.bestLine()) {
          assertThat(line.isOver()).isFalse();
          line = line.play(next);
        }
        if (move.grade() != Grade.GOOD) {
          longestBlamed = Math.max(longestBlamed, move.bestLine().size());
        }
      }
    }
    assertThat(longestBlamed).isGreaterThan(2);
  }

  @Test
  void theSameLimitsGiveTheSameGradesWhateverTheSeed() {
    Game game = randomGame(new Random(4), Size.square(11), 20);
    Limits planned = Analyst.reviewLimits(game.size(), Limits.ofMillis(2_000));
    assertThat(planned.maxNodes()).isBetween(1_000L, 2_000L);
    Limits unhurried = planned.withTime(Duration.ofMinutes(1));
    List<Review> reports = new ArrayList<>();
    Review review = analyst.review(game, unhurried.withSeed(1), reports::add);
    assertThat(reports.getFirst().moves()).hasSize(20);
    assertThat(reports).map(Review::progress).isSorted().allMatch(done -> done < 1);
    assertThat(review.progress()).isEqualTo(1);
    assertThat(review.nodes()).isBetween(planned.maxNodes() / 2, planned.maxNodes());
    assertThat(review.moves()).anyMatch(move -> move.grade() != Grade.GOOD);
    assertThat(analyst.review(game, unhurried.withSeed(2)).moves()).isEqualTo(review.moves());
  }

  @Test
  void aNetworkThatAlwaysFavoursTheMoverBlamesNobodyAndDrawsNoSaw() {
    Evaluator sawing =
        (size, count, planes, logits, values) -> {
          Arrays.fill(logits, 0);
          Arrays.fill(values, 0.6f);
        };
    Game game = randomGame(new Random(4), Size.square(13), 12);
    List<GradedMove> moves = new Analyst(sawing).review(game, Limits.ofNodes(2_000)).moves();
    assertThat(moves).allMatch(move -> move.grade() == Grade.GOOD);
    for (int ply = 1; ply < moves.size(); ply++) {
      assertThat(moves.get(ply).redWinProbability())
          .isCloseTo(moves.get(ply - 1).redWinProbability(), within(0.07));
    }
  }

  @Test
  void judgesFirstMovesByThePieRuleWhateverTheNetworkThinks() {
    for (float bias : new float[] {-0.5f, 0.5f}) {
      Analyst biased = new Analyst(new FixedValueEvaluator(bias));
      assertThat(grades(biased, game(13, "a10 swap-pieces"), null).get(1)).isEqualTo(Grade.GOOD);
      assertThat(grades(biased, game(19, "j10 d4"), true))
          .containsExactly(Grade.BLUNDER, Grade.BLUNDER);
      assertThat(grades(biased, game(13, "c2 d10"), true)).containsOnly(Grade.GOOD);
    }
  }

  @Test
  void blamesNothingThatDependsOnARuleThatNobodyStates() {
    assertThat(grades(analyst, game(3, "a1"), false)).containsExactly(Grade.BLUNDER);
    assertThat(grades(analyst, game(3, "a1"), null)).containsExactly(Grade.GOOD);
    assertThat(grades(analyst, game(3, "b2 a1"), true)).endsWith(Grade.BLUNDER);
    assertThat(grades(analyst, game(3, "b2 a1"), null)).containsOnly(Grade.GOOD);
  }

  @Test
  void aResignationProvesNothingAndAForfeitIsNotGraded() {
    Limits limits = Limits.ofNodes(300);
    List<GradedMove> resigned = analyst.review(game(11, "f6 a1 resign"), limits).moves();
    assertThat(resigned).hasSize(3).allMatch(m -> m.provenWinner() == null && !m.provenBlunder());
    assertThat(resigned.get(2).redWinProbability()).isGreaterThan(0.5);
    assertThat(resigned.get(2).grade()).isEqualTo(Grade.BLUNDER);
    assertThat(analyst.review(game(11, "f6 a1 forfeit"), limits).moves()).hasSize(2);
    assertThat(analyst.review(game(11, "forfeit"), limits).moves()).isEmpty();
  }

  @Test
  void saysHowMuchIsUndoneWhenItIsCutShort() {
    Game game = randomGame(new Random(4), Size.square(11), 20);
    AtomicInteger polls = new AtomicInteger();
    Review review =
        analyst.review(
            game, Limits.ofNodes(9_000).withCancellation(() -> polls.incrementAndGet() > 900));
    assertThat(review.stoppedBy()).isEqualTo(StopReason.CANCELLED);
    assertThat(review.progress()).isBetween(0.01, 0.11);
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
    GradedMove resignedAWin = review(game(3, "b2 a1 resign")).get(2);
    assertThat(resignedAWin.loss()).isEqualTo(1);
    assertThat(resignedAWin.provenWinner()).isEqualTo(RED);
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
    assertThat(hurried.progress()).isLessThan(1);
    assertThat(hurried.stoppedBy()).isEqualTo(StopReason.TIME);
    assertThat(analyst.review(game(19, ""), Limits.ofNodes(5)).moves()).isEmpty();
  }

  private List<GradedMove> review(Game game) {
    return analyst.review(game, Limits.ofNodes(300_000).withSeed(1)).moves();
  }

  private static List<Grade> grades(Analyst analyst, Game game, Boolean swapRule) {
    return analyst.review(game, swapRule, Limits.ofNodes(1_000), soFar -> {}).moves().stream()
        .map(GradedMove::grade)
        .toList();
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
