package dev.hexbridge.core.engine;

import static dev.hexbridge.core.TestGames.game;
import static dev.hexbridge.core.board.Colour.BLUE;
import static dev.hexbridge.core.board.Colour.RED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hexbridge.core.BruteForce;
import dev.hexbridge.core.TestGames;
import dev.hexbridge.core.board.Action;
import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.engine.Solution.Method;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.StopReason;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SolverTest {
  private static final Limits NONE = Limits.none();

  private final Solver solver = new Solver();
  private final Solver searcher = solver.withoutBook();

  @Test
  void sortsMovesAsBruteForceDoes() {
    List<Position> positions = new ArrayList<>(BruteForce.samples(3, 1000));
    BruteForce.everyPosition(new Size(2, 3), positions::add);
    for (Position position : positions) {
      BruteForce truth = BruteForce.of(position);
      List<Cell> wins = truth.winningMoves(position);
      Solution all = solver.solveAllMoves(Game.from(position), NONE);
      assertThat(all.winningMoves()).as("%s", position).isEqualTo(wins);
      assertThat(all.losingMoves()).hasSize(position.emptyCells().size() - wins.size());
      for (Solution solution : List.of(all, solver.solve(Game.from(position), NONE))) {
        assertThat(solution.provenWinner()).isEqualTo(truth.winner(position));
        assertThat(solution.stoppedBy()).isEqualTo(StopReason.PROOF);
        assertThat(wins.isEmpty() ? solution.move() == null : wins.contains(solution.move()))
            .as("%s: %s", position, solution)
            .isTrue();
      }
    }
  }

  @Test
  void aSearchThatIsCutShortListsOnlyMovesThatLose() {
    Random random = new Random(4);
    int listed = 0;
    for (int sample = 0; sample < 200; sample++) {
      Game game = Game.from(TestGames.unfinished(random, Size.square(6), 2 + sample % 5));
      Solution cut = searcher.solve(game, Limits.ofNodes(1 + random.nextInt(20)));
      for (Cell move : cut.losingMoves()) {
        assertThat(searcher.solve(game.play(move), NONE).provenWinner())
            .as("%s after %s", game.position(), move)
            .isEqualTo(game.toMove().opponent());
        listed++;
      }
    }
    assertThat(listed).isGreaterThan(300);
  }

  @Test
  void findsTheKnownOpeningsOf6x6() {
    Solution solution = searcher.solveAllMoves(game(6, ""), NONE);
    assertThat(solution.losingMoves())
        .map(Cell::toString)
        .containsExactly("a1", "b1", "c1", "d1", "e1", "a2", "f5", "b6", "c6", "d6", "e6", "f6");
    assertThat(solution.winningMoves()).hasSize(24).contains((Cell) solution.move());
  }

  @Test
  void aProvenWinCanBePlayedOut() {
    Random random = new Random(4);
    for (int round = 0; round < 30; round++) {
      Game game = Game.from(TestGames.unfinished(random, Size.square(6), 3));
      playOut(game, solver.solve(game, NONE).provenWinner(), random);
    }
  }

  /** A line of bridges down the middle, with far more empty cells than one board of points. */
  @ParameterizedTest
  @ValueSource(ints = {13, 19, 31})
  void solvesAndPlaysOutEndgamesOnLargeBoards(int side) {
    Position position = Position.empty(Size.square(side)).withToMove(BLUE);
    for (int row = 1; row < side; row += 2) {
      position = position.with(new Cell(3 * side / 4 - row / 2, row), RED);
    }
    Game game = Game.from(position);
    assertThat(solver.solveAllMoves(game, NONE).losingMoves()).isEqualTo(position.emptyCells());
    playOut(game, RED, new Random(side));
    playOut(Game.from(position.mirrored()), BLUE, new Random(side));
  }

  private void playOut(Game start, Colour winner, Random random) {
    Game game = start;
    while (!game.isOver()) {
      Solution solution = solver.solve(game, NONE);
      assertThat(solution.provenWinner()).as("%s", game).isEqualTo(winner);
      List<Cell> empty = game.position().emptyCells();
      game =
          game.play(
              game.toMove() == winner ? solution.move() : empty.get(random.nextInt(empty.size())));
    }
    assertThat(game.position().connected()).isEqualTo(winner);
  }

  @Test
  void aLossInsideAWindowProvesNothing() {
    Solution solution = solver.solveAllMoves(game(25, "m13 a1"), Limits.ofNodes(300));
    assertThat(solution.provenWinner()).isNull();
    assertThat(solution.unknownMoves()).hasSize(25 * 25 - 2);
  }

  @Test
  void threadsFindTheSameWinners() {
    ExecutorService pool = Executors.newCachedThreadPool();
    try {
      Random random = new Random(5);
      for (int round = 0; round < 8; round++) {
        Game game = Game.from(TestGames.unfinished(random, Size.square(6), 2));
        assertThat(searcher.withThreads(3, pool).solveAllMoves(game, NONE).winningMoves())
            .isEqualTo(searcher.solveAllMoves(game, NONE).winningMoves());
      }
    } finally {
      pool.shutdown();
    }
  }

  @Test
  void saysUnknownAtItsLimits() {
    Game hard = game(11, "a1 k11");
    Solution counted = solver.solve(hard, Limits.ofNodes(50));
    assertThat(counted.provenWinner()).isNull();
    assertThat(counted.method()).isNull();
    assertThat(counted.nodes()).isEqualTo(50);
    assertThat(counted.stoppedBy()).isEqualTo(StopReason.NODES);
    assertThat(solver.solveAllMoves(hard, Limits.ofMillis(20)).stoppedBy())
        .isEqualTo(StopReason.TIME);
    assertThat(solver.solve(hard, NONE.withCancellation(() -> true)).stoppedBy())
        .isEqualTo(StopReason.CANCELLED);
  }

  @Test
  void answersTheTheoremsWithoutASearch() {
    Limits noSearch = Limits.ofNodes(0);
    assertProof(solver.solve(game(32, ""), noSearch), RED, Method.STRATEGY_STEALING, null);
    assertProof(solver.solve(game(19, "pass"), noSearch), BLUE, Method.STRATEGY_STEALING, null);
    assertProof(solver.solve(game(new Size(20, 32), ""), noSearch), BLUE, Method.PAIRING, null);
    assertProof(solver.solve(game(new Size(9, 10), "a1"), noSearch), BLUE, Method.PAIRING, "i10");
    assertProof(solver.solve(game(1, "a1"), noSearch), RED, Method.CONNECTED, null);
  }

  @Test
  void thePlayerWhoMaySwapWins() {
    Limits few = Limits.ofNodes(20);
    for (int side : new int[] {2, 7, 32}) {
      Game empty = game(side, "").withSwapRule(true);
      assertProof(solver.solve(empty, few), BLUE, Method.STRATEGY_STEALING, null);
      assertThat(solver.solveAllMoves(empty, few).losingMoves()).hasSize(side * side);
    }
    assertThat(solver.solve(game(1, "").withSwapRule(true), few).provenWinner()).isEqualTo(RED);
    assertProof(
        solver.solve(game(11, "f6").withSwapRule(true), few), BLUE, Method.STRATEGY_STEALING, null);
    assertProof(
        searcher.solve(game(5, "c3").withSwapRule(true), NONE), BLUE, Method.SEARCH, "swap-pieces");
    assertThat(solver.solve(game(new Size(9, 8), "a1").withSwapRule(true), few).move())
        .isEqualTo(Action.SWAP_SIDES);
    assertThat(solver.solve(game(5, "a1").withSwapRule(true), NONE).move())
        .isInstanceOf(Cell.class);
  }

  @Test
  void aResignationIsNoProof() {
    assertThat(solver.solve(game(5, "c3 a1 resign"), NONE).provenWinner()).isEqualTo(RED);
  }

  @Test
  void refusesTooLittleMemoryOrNoThreads() {
    assertThatThrownBy(() -> solver.withMemoryMib(1)).isInstanceOf(InvalidInputException.class);
    assertThatThrownBy(() -> solver.withThreads(0, Runnable::run))
        .isInstanceOf(InvalidInputException.class);
  }

  private static void assertProof(Solution solution, Colour winner, Method method, String move) {
    assertThat(solution.provenWinner()).isEqualTo(winner);
    assertThat(solution.method()).isEqualTo(method);
    assertThat(solution.move() == null ? null : solution.move().toString()).isEqualTo(move);
  }
}
