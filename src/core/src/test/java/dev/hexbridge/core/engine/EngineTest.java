package dev.hexbridge.core.engine;

import static dev.hexbridge.core.TestGames.game;
import static dev.hexbridge.core.TestGames.randomSize;
import static dev.hexbridge.core.TestGames.unfinished;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.SearchResult;
import dev.hexbridge.core.search.StopReason;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class EngineTest {
  @Retention(RetentionPolicy.RUNTIME)
  @ParameterizedTest
  @EnumSource(names = {"NORMAL", "HARD", "EXPERT"})
  @interface AlphaBetaLevels {}

  private final Engine engine = new Engine();
  private final Random random = new Random(1);

  @AlphaBetaLevels
  void completesItsChainWhateverTheLimits(Level level) {
    for (long nodes : new long[] {0, 1, 1000}) {
      SearchResult red = engine.move(game(3, "a1 b1 a2 b2"), level, nodes(nodes));
      assertThat(red.move()).hasToString("a3");
      assertThat(red.provenWinner()).isEqualTo(Colour.RED);
      assertThat(red.stoppedBy()).isEqualTo(StopReason.PROOF);
      assertThat(engine.move(game(3, "b1 a2 c1 b2 a1"), level, nodes(nodes)).move())
          .hasToString("c2");
    }
  }

  @AlphaBetaLevels
  void resistsWhenLost(Level level) {
    SearchResult result = engine.move(game(3, "b1 a1 b2"), level, nodes(1000));
    assertThat(result.move().toString()).isIn("a3", "b3");
    assertThat(result.provenWinner()).isEqualTo(Colour.RED);
  }

  @AlphaBetaLevels
  void aFinishedGameHasNoMove(Level level) {
    SearchResult connected = engine.move(game(2, "b1 a1 a2"), level, nodes(1000));
    assertThat(connected.move()).isNull();
    assertThat(connected.provenWinner()).isEqualTo(Colour.RED);
    SearchResult resigned = engine.move(game(3, "b2 resign"), level, nodes(1000));
    assertThat(resigned.move()).isNull();
    assertThat(resigned.provenWinner()).as("a resignation is no proof").isNull();
  }

  @AlphaBetaLevels
  void playsWholeGamesWithLegalLinesOnAnyBoard(Level level) {
    for (int trial = 0; trial < 30; trial++) {
      Size size =
          trial == 0
              ? new Size(Size.MAX, 1)
              : trial == 1 ? new Size(2, Size.MAX) : randomSize(random, 9);
      Game game = Game.start(size).withSwapRule(trial % 2 == 1);
      while (!game.isOver()) {
        SearchResult result = engine.move(game, level, nodes(150));
        assertThat(result.nodes()).isLessThanOrEqualTo(150);
        assertThat(result.pv()).startsWith(result.move());
        Game expected = game;
        for (Move move : result.pv()) {
          assertThat(expected.isOver()).isFalse();
          expected = expected.play(move);
        }
        game = game.play(result.move());
      }
    }
  }

  @AlphaBetaLevels
  void mirroringThePositionMirrorsTheAnswerForTheSameSeed(Level level) {
    for (int trial = 0; trial < 40; trial++) {
      Size size = randomSize(random, trial < 6 ? Size.MAX : 9);
      Position position = unfinished(random, size, random.nextInt(size.area()));
      Limits limits = nodes(1500);
      SearchResult result = engine.move(Game.from(position), level, limits);
      SearchResult mirrored = engine.move(Game.from(position.mirrored()), level, limits);
      assertThat(mirrored.pv())
          .isEqualTo(result.pv().stream().map(move -> ((Cell) move).transposed()).toList());
      assertThat(mirrored.nodes()).isEqualTo(result.nodes());
      Colour winner = result.provenWinner();
      assertThat(mirrored.provenWinner()).isEqualTo(winner == null ? null : winner.opponent());
    }
  }

  @AlphaBetaLevels
  void saysWhichLimitEndedTheSearch(Level level) {
    Game game = game(19, "j10 k11");
    List<Limits> limits =
        List.of(
            nodes(3),
            Limits.none().withTime(Duration.ZERO),
            Limits.none().withCancellation(() -> true));
    assertThat(limits.stream().map(limit -> engine.move(game, level, limit)))
        .allMatch(result -> game.position().isEmpty((Cell) result.move()))
        .extracting(SearchResult::stoppedBy)
        .containsExactly(StopReason.NODES, StopReason.TIME, StopReason.CANCELLED);
  }

  @Test
  void theFixedLevelsStopAtTheirDepth() {
    Game game = game(11, "f6");
    assertThat(engine.move(game, Level.NORMAL, Limits.none()))
        .returns(1, SearchResult::depth)
        .returns(StopReason.DEPTH, SearchResult::stoppedBy);
    assertThat(engine.move(game, Level.HARD, Limits.none()))
        .returns(2, SearchResult::depth)
        .returns(StopReason.DEPTH, SearchResult::stoppedBy);
  }

  @Test
  void expertStopsInTheMiddleOfASearch() {
    AtomicInteger polls = new AtomicInteger();
    Limits limits = Limits.none().withCancellation(() -> polls.incrementAndGet() > 100);
    SearchResult result = engine.move(game(11, "f6"), Level.EXPERT, limits);
    assertThat(result.stoppedBy()).isEqualTo(StopReason.CANCELLED);
    assertThat(result.depth()).isPositive();
    assertThat(polls).hasValue(101);
    assertThat(engine.move(game(11, "f6"), Level.EXPERT, Limits.ofMillis(20)).stoppedBy())
        .isEqualTo(StopReason.TIME);
  }

  @Test
  void levelsAreReadInAnyCase() {
    assertThat(Level.parse(" Hard")).isEqualTo(Level.HARD);
    assertThatThrownBy(() -> Level.parse("easy")).hasMessageContaining("normal, hard, expert");
  }

  private Limits nodes(long maxNodes) {
    return Limits.ofNodes(maxNodes).withSeed(random.nextLong());
  }
}
