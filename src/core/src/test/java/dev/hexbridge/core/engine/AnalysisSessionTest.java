package dev.hexbridge.core.engine;

import static dev.hexbridge.core.TestGames.game;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hexbridge.core.BruteForce;
import dev.hexbridge.core.TestGames;
import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.engine.Analysis.Candidate;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.RouteEvaluator;
import dev.hexbridge.core.search.StopReason;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The timeout only turns a search that would never end into a failure. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class AnalysisSessionTest {
  private static final Duration NEVER = Duration.ofDays(1);

  private final Analyst analyst = new Analyst(new RouteEvaluator(3));
  private final AnalysisSession session = analyst.newSession();
  private final List<Analysis> reports = new ArrayList<>();
  private final Game open = game(13, "a3 f6");

  @Test
  void keepsItsWorkForAStepForwardAndAStepBack() {
    Analysis first = session.analyze(open, 1, nodes(500), NEVER, reports::add);
    Candidate best = first.candidates().getFirst();
    Analysis forward = session.analyze(open.play(best.move()), 1, nodes(0), NEVER, reports::add);
    assertThat(visits(forward)).isGreaterThan(10).isGreaterThanOrEqualTo(best.visits() - 1);
    Analysis back = session.analyze(open, 1, nodes(0), NEVER, reports::add);
    assertThat(visits(back)).isEqualTo(visits(first));
    assertThat(reports).as("one at each start").hasSize(3);
  }

  @Test
  void reportingChangesNothing() {
    Analysis watched = session.analyze(open, 3, nodes(300), Duration.ZERO, reports::add);
    Analysis unwatched = analyst.newSession().analyze(open, 3, nodes(300), NEVER, report -> {});
    assertThat(reports).hasSizeGreaterThan(200).map(Analysis::nodes).isSorted();
    assertThat(watched.candidates()).isEqualTo(unwatched.candidates());
  }

  @Test
  void withNoLimitRunsUntilItIsCancelled() {
    Limits limits = Limits.none().withCancellation(() -> reports.size() > 400);
    Analysis last = session.analyze(open, 1, limits, Duration.ZERO, reports::add);
    assertThat(last.stoppedBy()).isEqualTo(StopReason.CANCELLED);
    assertThat(visits(last)).isGreaterThan(100);
  }

  @Test
  void weighsChosenMovesHoweverPoorAndNoOthers() {
    Set<Cell> corners = Set.of(new Cell(0, 0), new Cell(12, 12), new Cell(0, 2));
    Analysis analysis = session.analyzeOnly(open, corners, nodes(300), NEVER, reports::add);
    assertThat(analysis.candidates()).allMatch(move -> move.visits() > 10 && move.pv().size() > 1);
    assertThat(analysis.candidates())
        .map(move -> move.move().toString())
        .containsExactlyInAnyOrder("a1", "m13");
    Set<Cell> taken = Set.of(new Cell(0, 2));
    assertThatThrownBy(() -> session.analyzeOnly(open, taken, nodes(1), NEVER, reports::add))
        .isInstanceOf(InvalidInputException.class);
  }

  @Test
  void endsByItselfOnASmallBoardAndEveryProofOnTheWayIsRight() {
    Random random = new Random(17);
    for (int sample = 0; sample < 30; sample++) {
      Position position = TestGames.unfinished(random, Size.square(4), 3 + random.nextInt(6));
      BruteForce truth = BruteForce.of(position);
      Game game = Game.from(position);
      Set<Cell> some = position.emptyCells().stream().limit(3).collect(toSet());
      boolean someWins = truth.winningMoves(position).stream().anyMatch(some::contains);
      reports.clear();
      reports.add(session.analyzeOnly(game, some, Limits.none(), Duration.ZERO, reports::add));
      assertThat(reports)
          .map(Analysis::provenWinner)
          .last()
          .isEqualTo(someWins ? game.toMove() : game.toMove().opponent());
      assertThat(reports)
          .map(Analysis::provenWinner)
          .doesNotContain(someWins ? game.toMove().opponent() : game.toMove());
      Analysis whole = session.analyze(game, 5, Limits.none(), NEVER, report -> {});
      assertThat(whole.provenWinner()).isEqualTo(truth.winner(position));
    }
  }

  @Test
  void choosesMastersMoveAndReportsAtTheEnd() {
    assertThat(session.move(game(3, "a1 b1 a2 b2"), nodes(50), NEVER, reports::add))
        .hasToString("a3");
    assertThat(reports).map(Analysis::stoppedBy).containsExactly(null, StopReason.PROOF);
  }

  private static Limits nodes(long most) {
    return Limits.ofNodes(most).withSeed(1);
  }

  private static long visits(Analysis analysis) {
    return analysis.candidates().stream().mapToLong(Candidate::visits).sum();
  }
}
