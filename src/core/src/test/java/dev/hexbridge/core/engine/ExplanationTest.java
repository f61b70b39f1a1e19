package dev.hexbridge.core.engine;

import static dev.hexbridge.core.TestGames.game;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hexbridge.core.BruteForce;
import dev.hexbridge.core.TestGames;
import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.engine.Solution.Method;
import dev.hexbridge.core.notation.Diagrams;
import dev.hexbridge.core.paths.VirtualConnection;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.StopReason;
import dev.hexbridge.core.search.proof.Book;
import dev.hexbridge.core.tactics.Pairing;
import dev.hexbridge.core.tactics.Tactics;
import dev.hexbridge.core.tactics.Verdict;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExplanationTest {
  private static final Solver EXPLAINING = new Solver().explaining();
  private static final int SCALE = Integer.getInteger("explanation.scale", 1);

  @Test
  void keepsEveryPromiseByBruteForce() {
    Random random = new Random(1);
    List<Position> positions = new ArrayList<>(BruteForce.samples(2, 100 * SCALE));
    for (int count = 0; count < 200 * SCALE; count++) {
      Size size = TestGames.randomSize(random, 4);
      positions.add(TestGames.scattered(random, size, random.nextInt(size.area())));
    }
    Set<Method> methods = EnumSet.noneOf(Method.class);
    Tactics tactics = new Tactics();
    for (Position position : positions) {
      Solution solution =
          random.nextInt(4) == 0
              ? EXPLAINING.solveAllMoves(Game.from(position), Limits.none())
              : EXPLAINING.solve(Game.from(position), Limits.none());
      Explanation why = solution.explanation();
      new ExplanationCheck(position, why, BruteForce.of(position)::winner).all();
      assertThat(solution.stoppedBy()).isEqualTo(StopReason.PROOF);
      assertThat(solution.move() == null || solution.move().equals(why.line().getFirst())).isTrue();
      if (position.connected() == null && tactics.verdict(position).winner() != null) {
        assertThat(why.connections()).as("%s", position).isNotEmpty();
      }
      methods.add(solution.method());
    }
    assertThat(methods).containsExactly(Method.values());
  }

  @Test
  void lastsAboutAsLongAsTheLongestDefenceAgainstTheQuickestWin() {
    int lines = 0;
    int exact = 0;
    for (Position position : BruteForce.samples(4, 150)) {
      if (position.emptyCells().size() <= 10) {
        Colour winner = BruteForce.of(position).winner(position);
        int plies = length(position, winner, new HashMap<>());
        assertThat(explained(position).line()).hasSizeBetween(plies - 4, plies + 4);
        lines++;
        exact += explained(position).line().size() == plies ? 1 : 0;
      }
    }
    assertThat(exact).isGreaterThan(Math.max(30, lines * 8 / 10));
  }

  private static int length(Position position, Colour winner, Map<Position, Integer> known) {
    if (position.connected() != null) {
      return position.connected() == winner ? 0 : 100;
    }
    if (!known.containsKey(position)) {
      IntSummaryStatistics rest =
          position.emptyCells().stream()
              .mapToInt(cell -> length(position.play(cell), winner, known))
              .summaryStatistics();
      known.put(position, 1 + (position.toMove() == winner ? rest.getMin() : rest.getMax()));
    }
    return known.get(position);
  }

  @Test
  void theBooksLinesStayWonAndGoDeeperThanItsSecondStone() {
    Position empty = Position.empty(Size.square(7));
    int longest = 0;
    for (Cell first : empty.emptyCells().subList(21, 28)) {
      Position reached = empty.play(first);
      Verdict verdict = Book.shipped().verdict(reached);
      reached = verdict.winningMove() == null ? reached : reached.play(verdict.winningMove());
      List<Cell> line = KnownLines.inBook(reached, Book.shipped(), new Tactics());
      for (Cell move : line) {
        assertThat(Book.shipped().verdict(reached).winner()).isEqualTo(verdict.winner());
        reached = reached.play(move);
      }
      longest = Math.max(longest, reached.stoneCount());
    }
    assertThat(longest).isGreaterThan(2);
  }

  @Test
  void keepsThemOnLargerBoardsByThePlainSolver() {
    Random random = new Random(3);
    for (int count = 0; count < 6 * SCALE; count++) {
      Size size = new Size(6 + count % 2, 6 + count % 3);
      check(TestGames.unfinished(random, size, size.area() / 4)).all();
    }
  }

  @Test
  void keepsThemWhereTheBoardFitsOnlyOnceFilledIn() {
    Position ladder = TestGames.walledLadder(19);
    for (Position position : List.of(ladder, ladder.mirrored())) {
      ExplanationCheck check = check(position);
      check.carrier();
      check.line();
      check.connections();
      assertThat(explained(position).dead()).hasSizeGreaterThan(100);
    }
  }

  @Test
  void findsTheThreatsAndTheBridgesInAWindow() {
    Position bridges = Position.empty(Size.square(19));
    for (int row = 1; row < 19; row += 2) {
      bridges = bridges.with(new Cell(14 - row / 2, row), Colour.RED);
    }
    Position lost = bridges.withToMove(Colour.BLUE);
    check(lost).line();
    check(lost).connections();
    assertThat(explained(lost).carrier()).hasSize(20);
    assertThat(explained(lost).mustplay()).isEmpty();

    Position threatened = lost.with(new Cell(10, 8), Colour.BLUE);
    Explanation why = EXPLAINING.solve(Game.from(threatened), Limits.ofNodes(1)).explanation();
    assertThat(why.mustplay()).contains(new Cell(11, 8)).hasSizeLessThan(30);
  }

  @ParameterizedTest
  @CsvSource({"8, 7", "12, 19", "32, 31"})
  void playsThePairingOut(int width, int height) {
    Position empty = Position.empty(new Size(width, height));
    Explanation why = explained(empty);
    int side = Math.min(width, height);
    assertThat(why.carrier()).hasSizeLessThanOrEqualTo(side * (side + 1));
    Colour winner = Pairing.verdict(empty).winner();
    assertThat(played(Game.from(empty), why.line()).winner()).isEqualTo(winner);
  }

  @ParameterizedTest
  @CsvSource({
    "4, 4, '', false",
    "4, 4, b3, true",
    "4, 4, a1, false",
    "4, 3, '', true",
    "4, 3, a1, true",
    "3, 4, '', false",
    "3, 4, b2, false",
    "2, 2, '', false"
  })
  void swapsInTheLineWhereThePieRuleCallsForIt(int width, int height, String moves, boolean swaps) {
    Game start = game(new Size(width, height), moves).withSwapRule(true);
    Solution solution = EXPLAINING.solve(start, Limits.none());
    Explanation why = solution.explanation();
    Game end = played(start, why.line());
    assertThat(end.startingColour(end.winner())).isEqualTo(solution.provenWinner());
    assertThat(solution.stoppedBy()).isEqualTo(StopReason.PROOF);
    boolean winsUnswapped =
        BruteForce.of(start.position()).winner(start.position()) == solution.provenWinner();
    assertThat(why.carrier() != null).isEqualTo(winsUnswapped);
    assertThat(end.hasSwap()).isEqualTo(swaps);
    for (Game game : end.history()) {
      if (game.plyCount() >= 2 && !game.isOver()) {
        assertThat(BruteForce.of(game.position()).winner(game.position())).isEqualTo(end.winner());
      }
    }
  }

  @Test
  void givesNullForWhatTheLimitsLeaveUnproven() {
    for (String moves : List.of("", "a1")) {
      Solution open = EXPLAINING.solve(game(11, moves), Limits.ofNodes(5));
      assertThat(open.explanation())
          .extracting(Explanation::line, Explanation::carrier, Explanation::connections)
          .containsOnlyNulls();
      assertThat(open.explanation().mustplay()).hasSizeGreaterThan(119);
      assertThat(open.stoppedBy()).isEqualTo(StopReason.NODES);
    }
    Game game = game(6, "b2 d3 c3");
    long needed = EXPLAINING.solve(game, Limits.none()).nodes();
    for (long nodes = 0; nodes < needed; nodes += 1 + needed / 10) {
      Solution cut = EXPLAINING.solve(game, Limits.ofNodes(nodes));
      assertThat(cut.nodes()).isLessThanOrEqualTo(nodes);
      assertThat(cut.explanation().line()).isNull();
      assertThat(cut.stoppedBy()).isEqualTo(StopReason.NODES);
    }
    assertThat(new Solver().solve(game, Limits.none()).explanation()).isNull();
  }

  @ParameterizedTest
  @CsvSource({
    "'....../...R../....../..R.../......', edge bridge|bridge|edge bridge",
    "'...../...../..R../...../.....', ziggurat|ziggurat",
    "'BBBRB/BB.R./B..../..B..', template IIIb",
    "'....R../....R../......./......./.......', fourth-row template"
  })
  void namesTheTemplatesInEveryOrientation(String rows, String names) {
    Position drawn = Diagrams.read(List.of(rows.split("/", -1))).withToMove(Colour.BLUE);
    for (Position upright : List.of(drawn, drawn.halfTurned())) {
      for (Position position : List.of(upright, upright.mirrored())) {
        assertThat(explained(position).connections())
            .map(VirtualConnection::name)
            .containsExactlyInAnyOrder(names.split("\\|", -1));
      }
    }
  }

  private static Explanation explained(Position position) {
    return EXPLAINING.solve(Game.from(position), Limits.none()).explanation();
  }

  private static ExplanationCheck check(Position position) {
    return new ExplanationCheck(
        position,
        explained(position),
        asked -> new Solver().solve(Game.from(asked), Limits.none()).provenWinner());
  }

  private static Game played(Game start, List<Move> line) {
    Game game = start;
    for (Move move : line) {
      assertThat(game.isOver()).isFalse();
      game = game.play(move);
    }
    return game;
  }
}
