package dev.hexbridge.core.search.alphabeta;

import static dev.hexbridge.core.TestGames.game;
import static dev.hexbridge.core.TestGames.randomSize;
import static dev.hexbridge.core.TestGames.unfinished;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hexbridge.core.BruteForce;
import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.SearchResult;
import dev.hexbridge.core.search.StopReason;
import dev.hexbridge.core.search.budget.Budget;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class AlphaBetaTest {
  private final Random random = new Random(1);

  @Test
  void equalsPlainMinimaxAtTheSameDepth() {
    for (int trial = 0; trial < 60; trial++) {
      int plies = 1 + trial % 4;
      Size size = new Size(3 + random.nextInt(4), 3 + random.nextInt(4));
      int empty = Math.min(size.area(), plies < 3 ? 20 : 9);
      Position position = unfinished(random, size, size.area() - empty).withToMove(Colour.RED);
      if (countWinningCells(position) > 0 || position.emptyCells().size() > 2 * empty) {
        continue;
      }
      SearchBoard board = new SearchBoard(position);
      Negamax negamax =
          new Negamax(board, new StaticEvaluation(board), new Budget(Limits.none(), 1), false);
      Map<Move, Integer> scores = new HashMap<>();
      for (Cell cell : position.emptyCells()) {
        scores.put(cell, -minimax(position.play(cell), plies - 1, 1));
        assertThat(negamax.scoreMove(size.bit(cell), plies, -Score.INFINITE, Score.INFINITE, 0))
            .as("%s in %s at depth %s", cell, position, plies)
            .isEqualTo(scores.get(cell));
      }
      Move chosen = AlphaBeta.fullWidth(position, plies, seeded()).move();
      assertThat(scores.get(chosen))
          .isEqualTo(scores.values().stream().max(Integer::compare).orElseThrow());
    }
  }

  @Test
  void everyProofAgreesWithBruteForce() {
    int proofs = 0;
    for (int trial = 0; trial < 400; trial++) {
      Size size = randomSize(random, 6);
      Position position =
          unfinished(random, size, Math.max(0, size.area() - 1 - random.nextInt(12)));
      if (position.emptyCells().size() > 12) {
        continue;
      }
      BruteForce truth = BruteForce.of(position);
      for (SearchResult result :
          List.of(
              AlphaBeta.glance(position, seeded()),
              AlphaBeta.fullWidth(position, 2, seeded()),
              AlphaBeta.deepening(position, seeded().withMaxNodes(1L << random.nextInt(16))))) {
        if (result.provenWinner() != null) {
          proofs++;
          assertThat(result.provenWinner())
              .as("%s", position)
              .isEqualTo(truth.winner(position))
              .isEqualTo(truth.winner(position.play((Cell) result.move())));
        }
      }
    }
    assertThat(proofs).isGreaterThan(400);
  }

  @Test
  void stopsEarlyOnlyWhereEveryOtherMoveLoses() {
    int stops = 0;
    for (int trial = 0; trial < 300; trial++) {
      Position position = unfinished(random, Size.square(5), 14);
      SearchResult result = AlphaBeta.deepening(position, seeded());
      if (result.provenWinner() == null && result.depth() < position.emptyCells().size()) {
        stops++;
        BruteForce truth = BruteForce.of(position);
        assertThat(result.stoppedBy()).isEqualTo(StopReason.DEPTH);
        assertThat(position.emptyCells())
            .filteredOn(cell -> truth.winner(position.play(cell)) == position.toMove())
            .allMatch(result.move()::equals);
      }
    }
    assertThat(stops).isGreaterThan(20);
  }

  @Test
  void aGlancePicksEachOfThreeCellsAndNoOther() {
    Position position = game(3, "a1 c3").position();
    Set<Move> picked = new HashSet<>();
    for (int trial = 0; trial < 50; trial++) {
      picked.add(AlphaBeta.glance(position, seeded()).move());
    }
    Comparator<Cell> bestFirst =
        Comparator.comparingInt(cell -> minimax(position.play(cell), 0, 1));
    Cell third = position.emptyCells().stream().sorted(bestFirst).toList().get(2);
    assertThat(picked)
        .hasSizeGreaterThanOrEqualTo(3)
        .allMatch(move -> bestFirst.compare((Cell) move, third) <= 0);
  }

  @Test
  void findsTheReplyThatSavesABridge() {
    Size size = Size.square(7);
    SearchBoard betweenStones = new SearchBoard(game(7, "c3 g7 d4 d3").position());
    assertThat(size.cellAt(betweenStones.savingReply(size.bit(new Cell(3, 2))))).hasToString("c4");
    SearchBoard toTheEdge = new SearchBoard(game(7, "c2 c1").position());
    assertThat(size.cellAt(toTheEdge.savingReply(size.bit(new Cell(2, 0))))).hasToString("d1");
  }

  @Test
  void aBridgeCountsForMoreThanATouchingStone() {
    assertThat(evaluation(game(9, "e5 pass f3").position().withToMove(Colour.RED)))
        .isGreaterThan(evaluation(game(9, "e5 pass e4").position().withToMove(Colour.RED)));
  }

  /** No pruning, no table, and a fresh board at each leaf. A chain one stone short ends a line. */
  private static int minimax(Position position, int plies, int ply) {
    if (countWinningCells(position) > 0) {
      return Score.winAt(ply + 1);
    }
    if (countWinningCells(position.withToMove(position.toMove().opponent())) > 1) {
      return -Score.winAt(ply + 2);
    }
    if (plies == 0) {
      return evaluation(position);
    }
    int best = -Score.INFINITE;
    for (Cell cell : position.emptyCells()) {
      best = Math.max(best, -minimax(position.play(cell), plies - 1, ply + 1));
    }
    return best;
  }

  private static int evaluation(Position position) {
    return new StaticEvaluation(new SearchBoard(position)).score();
  }

  private static long countWinningCells(Position position) {
    return position.emptyCells().stream()
        .filter(cell -> position.play(cell).connected() != null)
        .count();
  }

  private Limits seeded() {
    return Limits.none().withSeed(random.nextLong());
  }
}
