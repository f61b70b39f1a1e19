package dev.hexbridge.core.engine;

import static dev.hexbridge.core.TestGames.game;
import static dev.hexbridge.core.board.Colour.BLUE;
import static dev.hexbridge.core.board.Colour.RED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.hexbridge.core.BruteForce;
import dev.hexbridge.core.board.Action;
import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.engine.Analysis.FirstMove;
import dev.hexbridge.core.search.Evaluator;
import dev.hexbridge.core.search.FixedValueEvaluator;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.RouteEvaluator;
import dev.hexbridge.core.search.StopReason;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnalystTest {
  private final Analyst analyst = new Analyst(new RouteEvaluator(3));

  @Test
  void listsCandidatesWithLegalLinesAndAPolicyForEveryEmptyCell() {
    Game game = game(11, "a3 f6");
    Analysis analysis = analyst.analyze(game, 5, Limits.ofNodes(400));
    assertThat(analysis.stoppedBy()).isEqualTo(StopReason.NODES);
    assertThat(analysis.provenWinner()).isNull();
    assertThat(analysis.policy().keySet()).containsExactlyElementsOf(game.position().emptyCells());
    assertThat(analysis.policy().values().stream().mapToDouble(share -> share).sum())
        .isCloseTo(1, within(1e-3));
    assertThat(analysis.candidates()).hasSize(5).map(c -> c.move()).doesNotHaveDuplicates();
    assertThat(analysis.redWinProbability())
        .isEqualTo(analysis.candidates().getFirst().redWinProbability());
    for (Analysis.Candidate candidate : analysis.candidates()) {
      assertThat(candidate.pv()).startsWith(candidate.move()).doesNotHaveDuplicates();
      assertThat(game.position().emptyCells().containsAll(candidate.pv())).isTrue();
    }
  }

  @Test
  void anImpressionIsCalibratedAsAnAnalysisIs() {
    Evaluator doubled =
        new Evaluator() {
          @Override
          public void evaluate(
              Size size, int count, byte[] planes, float[] logits, float[] values) {
            new FixedValueEvaluator(0.5f).evaluate(size, count, planes, logits, values);
          }

          @Override
          public double calibration(Size size) {
            return 2;
          }
        };
    assertThat(new Analyst(doubled).impression(game(11, "a3 f6").position()).redWinProbability())
        .isCloseTo(1 / (1 + Math.exp(-1)), within(1e-4));
  }

  @Test
  void reportsProgressUntilItIsCancelled() {
    List<Analysis> reports = new ArrayList<>();
    Limits limits =
        Limits.none()
            .withCancellation(() -> reports.stream().map(Analysis::nodes).distinct().count() == 3);
    Analysis last = analyst.analyze(game(13, "a3"), 3, limits, reports::add);
    assertThat(last.stoppedBy()).isEqualTo(StopReason.CANCELLED);
    assertThat(reports).allMatch(report -> report.stoppedBy() == null);
    assertThat(reports).map(Analysis::nodes).isSorted();
  }

  @Test
  void theSwapIsACandidateAndPlayersKeepTheirNames() {
    Analysis strong = analyst.analyze(game(3, "b2").withSwapRule(true), 3, Limits.ofNodes(9_000));
    assertThat(strong.candidates().getFirst().move()).isEqualTo(Action.SWAP_PIECES);
    assertThat(strong.provenWinner()).isEqualTo(BLUE);
    assertThat(strong.redWinProbability()).isZero();
    assertThat(strong.candidates().get(1).provenWinner()).isEqualTo(RED);
  }

  @Test
  void aFinishedGameHasItsWinnerAndNoCandidates() {
    Analysis analysis = analyst.analyze(game(2, "b1 a1 a2"), 5, Limits.ofNodes(10));
    assertThat(analysis.provenWinner()).isEqualTo(RED);
    assertThat(analysis.redWinProbability()).isEqualTo(1);
    assertThat(analysis.candidates()).isEmpty();
  }

  @Test
  void aResignedGameIsAnalysedAsItsStonesStand() {
    Limits limits = Limits.ofNodes(50).withSeed(1);
    Analysis resigned = analyst.analyze(game(11, "f6 a1 resign"), 3, limits);
    assertThat(resigned.provenWinner()).isNull();
    assertThat(resigned.candidates())
        .isEqualTo(analyst.analyze(game(11, "f6 a1"), 3, limits).candidates());
  }

  @ParameterizedTest
  @CsvSource({"1,1", "2,2", "3,3", "4,4", "3,1", "1,3", "4,3", "2,4"})
  void theSwapMapOfASmallBoardIsExactWithNoSearch(int width, int height) {
    for (Colour first : Colour.values()) {
      Position empty = Position.empty(new Size(width, height)).withToMove(first);
      for (boolean pieRule : new boolean[] {false, true}) {
        Map<Cell, FirstMove> map =
            analyst.analyze(Game.from(empty).withSwapRule(pieRule), 1, Limits.ofNodes(0)).swapMap();
        assertThat(map.keySet()).containsExactlyElementsOf(empty.emptyCells());
        map.forEach((cell, move) -> {
          Colour winner = BruteForce.of(empty).winner(empty.play(cell));
          assertThat(move).isEqualTo(new FirstMove(winner == RED ? 1 : 0, winner));
        });
      }
    }
  }

  @Test
  void underThePieRuleAFirstMoveIsWorthTheWorseSideOfTheSwapMap() {
    Analysis analysis = analyst.analyze(game(9, "").withSwapRule(true), 81, Limits.ofNodes(600));
    assertThat(analysis.candidates()).hasSize(81).allMatch(move -> move.visits() > 0);
    for (Analysis.Candidate candidate : analysis.candidates()) {
      FirstMove kept = analysis.swapMap().get(candidate.move());
      double red = kept.redWinProbability();
      assertThat(kept.provenWinner()).isNull();
      assertThat(candidate.redWinProbability()).isCloseTo(Math.min(red, 1 - red), within(1e-9));
    }
  }

  @Test
  void onlyTheEmptyBoardHasASwapMapAndItIsWholeOnAnyBudget() {
    Analysis hasty = analyst.analyze(game(32, ""), 1, Limits.ofNodes(5));
    assertThat(hasty.nodes()).isLessThanOrEqualTo(5);
    assertThat(hasty.swapMap()).hasSize(32 * 32);
    assertThat(hasty.swapMap().get(new Cell(0, 0)).redWinProbability()).isLessThan(0.5);
    assertThat(hasty.swapMap().get(new Cell(16, 16)).redWinProbability()).isGreaterThan(0.5);
    assertThat(analyst.analyze(game(9, "a1"), 1, Limits.ofNodes(5)).swapMap()).isEmpty();
  }

  @Test
  void refusesNoCandidates() {
    assertThatThrownBy(() -> analyst.analyze(game(5, ""), 0, Limits.ofNodes(1)))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining("at least one candidate");
  }
}
