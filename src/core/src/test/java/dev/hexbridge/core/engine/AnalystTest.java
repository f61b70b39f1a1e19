package dev.hexbridge.core.engine;

import static dev.hexbridge.core.TestGames.game;
import static dev.hexbridge.core.board.Colour.BLUE;
import static dev.hexbridge.core.board.Colour.RED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.hexbridge.core.board.Action;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.RouteEvaluator;
import dev.hexbridge.core.search.StopReason;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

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
        .isEqualTo(analysis.candidates().get(0).redWinProbability());
    for (Analysis.Candidate candidate : analysis.candidates()) {
      assertThat(candidate.pv()).startsWith(candidate.move()).doesNotHaveDuplicates();
      assertThat(game.position().emptyCells().containsAll(candidate.pv())).isTrue();
    }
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
    assertThat(strong.candidates().get(0).move()).isEqualTo(Action.SWAP_PIECES);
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

  @Test
  void refusesNoCandidates() {
    assertThatThrownBy(() -> analyst.analyze(game(5, ""), 0, Limits.ofNodes(1)))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining("at least one candidate");
  }
}
