package dev.hexbridge.core.engine;

import static dev.hexbridge.core.TestGames.game;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hexbridge.core.TestGames;
import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.dial.Skill;
import dev.hexbridge.core.search.EvaluatorUnavailableException;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.RouteEvaluator;
import dev.hexbridge.core.search.SearchResult;
import dev.hexbridge.core.search.StopReason;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class NumberedLevelTest {
  private static final Engine ENGINE = new Engine().withDialNetwork(new RouteEvaluator(2));

  static Stream<NumberedLevel> levels() {
    return IntStream.rangeClosed(1, NumberedLevel.HIGHEST).mapToObj(NumberedLevel::new);
  }

  @Test
  void aDifficultyIsANameOrANumber() {
    assertThat(Difficulty.all())
        .hasSize(24)
        .allMatch(level -> Difficulty.parse(level.toString()).equals(level));
    assertThat(Difficulty.parse(" 07 ")).isEqualTo(new NumberedLevel(7));
    assertThat(Difficulty.parse("Hard")).isSameAs(Level.HARD);
    assertThatThrownBy(() -> new NumberedLevel(21)).hasMessageContaining("from 1 to 20");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "0", "21", "-3", "7.5", "0hard", "99999999999999999999", "easy"})
  void anythingElseIsRefusedWithTheChoices(String text) {
    assertThatThrownBy(() -> Difficulty.parse(text))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContainingAll("from 1 to 20", "normal, hard, expert, master");
  }

  @Test
  void mastersNetworkDoesNotStandInForTheDials() {
    Engine engine = new Engine(new RouteEvaluator(2));
    assertThatThrownBy(() -> engine.move(game(5, "c3"), new NumberedLevel(1), Limits.none()))
        .isInstanceOf(EvaluatorUnavailableException.class)
        .hasMessageContaining("withDialNetwork");
  }

  @ParameterizedTest
  @MethodSource("levels")
  void takesAWinInOneAndOtherwiseBlocksOne(NumberedLevel level) {
    Random random = new Random(level.number());
    int wins = 0;
    int blocks = 0;
    for (int round = 0; round < 60; round++) {
      Position position = TestGames.unfinished(random, Size.square(5), 12 + random.nextInt(6));
      List<Cell> winning = winningCells(position);
      List<Cell> threats = winningCells(position.withToMove(position.toMove().opponent()));
      SearchResult result = ENGINE.move(Game.from(position), level, Limits.ofNodes(0).withSeed(1));
      if (!winning.isEmpty()) {
        wins++;
        assertThat(result.move()).isIn(winning);
      } else if (!threats.isEmpty()) {
        blocks++;
        assertThat(result.move()).isIn(threats);
      }
      assertThat(result.provenWinner()).isEqualTo(winning.isEmpty() ? null : position.toMove());
    }
    assertThat(List.of(wins, blocks)).allMatch(count -> count > 0);
  }

  @ParameterizedTest
  @MethodSource("levels")
  void playsWholeGamesWithLegalLinesOnAnyBoard(NumberedLevel level) {
    Random random = new Random(level.number());
    for (int round = 0; round < 6; round++) {
      Game game = Game.start(TestGames.randomSize(random, 7)).withSwapRule(round % 2 == 0);
      while (!game.isOver()) {
        SearchResult result = ENGINE.move(game, level, Limits.ofNodes(40).withSeed(round));
        Game line = game;
        for (Move move : result.pv()) {
          line = line.play(move);
        }
        assertThat(result.pv().getFirst()).isEqualTo(result.move());
        game = game.play(result.move());
      }
      assertThat(game.position().connected()).isNotNull();
    }
  }

  @ParameterizedTest
  @MethodSource("levels")
  void opensModestlyAndSwapsTheCentreButNotACorner(NumberedLevel level) {
    Game start = Game.start(Size.square(11)).withSwapRule(true);
    Limits limits = Limits.ofNodes(5).withSeed(1);
    assertThat(ENGINE.move(start, level, limits).move())
        .isIn(PieRule.modestOpenings(start.position()));
    assertThat(ENGINE.move(start.play(new Cell(5, 5)), level, limits).move().isSwap()).isTrue();
    assertThat(ENGINE.move(start.play(new Cell(0, 0)), level, limits).move().isSwap()).isFalse();
  }

  @Test
  void onlyALimitThatIsGivenCutsTheWorkShort() {
    Game game = game(7, "a2 d4");
    NumberedLevel level = new NumberedLevel(16);
    Limits limits = Limits.none().withSeed(3);
    SearchResult full = ENGINE.move(game, level, limits);
    assertThat(full.stoppedBy()).isEqualTo(StopReason.DEPTH);
    assertThat(ENGINE.move(game, level, limits.withTime(level.defaultTime())))
        .returns(full.pv(), SearchResult::pv)
        .returns(full.nodes(), SearchResult::nodes);
    assertThat(ENGINE.move(game, level, limits.withMaxNodes(3)))
        .returns(3L, SearchResult::nodes)
        .returns(StopReason.NODES, SearchResult::stoppedBy);
    assertThat(ENGINE.move(game, level, limits.withCancellation(() -> true)).stoppedBy())
        .isEqualTo(StopReason.CANCELLED);
  }

  /** A game can stay the same under a small change of skill, so the skills have their own pin. */
  @Test
  void everyLevelKeepsItsSkillOnEveryBoard() {
    List<Number> skills = new ArrayList<>();
    for (int side = 5; side <= 13; side++) {
      for (int level = 1; level <= NumberedLevel.HIGHEST; level++) {
        Skill skill = Skill.of(level, Size.square(side));
        skills.addAll(List.of(skill.insight(), skill.whim(), skill.visits()));
      }
    }
    assertThat(skills.hashCode()).isEqualTo(-1787378220);
  }

  private static List<Cell> winningCells(Position position) {
    return position.emptyCells().stream()
        .filter(cell -> position.play(cell).connected() != null)
        .toList();
  }
}
