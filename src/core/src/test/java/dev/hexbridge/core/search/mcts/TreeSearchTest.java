package dev.hexbridge.core.search.mcts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hexbridge.core.BruteForce;
import dev.hexbridge.core.TestGames;
import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.RouteEvaluator;
import dev.hexbridge.core.search.budget.Budget;
import dev.hexbridge.core.search.budget.SearchThreads;
import dev.hexbridge.core.tactics.Tactics;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class TreeSearchTest {
  private final Tactics tactics = new Tactics();

  /** A network that is sure of bad moves must slow a proof down, and never falsify it. */
  @Test
  void provesWhatBruteForceFindsWhateverTheNetworkThinks() {
    Random random = new Random(2);
    for (int trial = 0; trial < 240; trial++) {
      Size size = new Size(3 + random.nextInt(3), 3 + random.nextInt(3));
      Position position = TestGames.scattered(random, size, size.area() - 9);
      if (position.connected() != null) {
        continue;
      }
      TreeSearch search =
          new TreeSearch(
              new RouteEvaluator(trial % 3 * 25 - 25), tactics, SearchThreads.ONE, trial);
      assertThat(search.deepen(position, 1 + trial % 4, nodes(1_000_000))).isFalse();
      BruteForce truth = BruteForce.of(position);
      boolean moverWins = truth.winner(position) == position.toMove();
      assertThat(search.evaluate(position)).isEqualTo(moverWins ? WinChance.WON : WinChance.LOST);
      List<Variation> lines = search.variations(position, 9);
      assertThat(lines.getFirst().winChance()).isEqualTo(search.evaluate(position));
      for (Variation line : lines) {
        if (line.winChance().isProven()) {
          assertThat(truth.winner(position.play(line.move())) == position.toMove())
              .as("%s in %s", line, position)
              .isEqualTo(line.winChance().equals(WinChance.WON));
        }
      }
    }
  }

  @Test
  void goesOnWhenItsMemoryIsFull() {
    Position position = TestGames.game(9, "a2").position();
    TreeSearch search =
        new TreeSearch(new RouteEvaluator(3), tactics, SearchThreads.ONE, 1, 100_000);
    assertThat(search.deepen(position, 1, nodes(4_000))).isTrue();
    assertThat(search.variations(position, 81).stream().mapToInt(Variation::visits).sum())
        .isEqualTo(4_000);
  }

  @Test
  void aFullTableKeepsItsRootsAndDropsLeaves() {
    NodeTable table = new NodeTable(1_000);
    Position empty = Position.empty(Size.square(5));
    SearchNode root = table.root(empty);
    SearchNode stray = table.node(empty.play(new Cell(0, 0)));
    table.makeRoom();
    assertThat(table.node(stray.position)).isSameAs(stray);
    table.charge(1_001);
    table.makeRoom();
    assertThat(table.node(empty)).isSameAs(root);
    assertThat(table.node(stray.position)).isNotSameAs(stray);
  }

  @Test
  void comparesAsManyMovesAsAskedFor() {
    Position position = TestGames.game(9, "e5").position();
    TreeSearch search = new TreeSearch(new RouteEvaluator(50), tactics, SearchThreads.ONE, 1);
    search.deepen(position, 20, nodes(1_000));
    assertThat(search.variations(position, 20))
        .hasSize(20)
        .allSatisfy(line -> assertThat(line.visits()).isPositive());
  }

  @Test
  void refutedMovesDoNotCrowdOutOpenOnes() {
    Position position = TestGames.game(9, "a2").position();
    TreeSearch search = new TreeSearch(new RouteEvaluator(3), tactics, SearchThreads.ONE, 1);
    List<Cell> cells = position.emptyCells();
    cells.subList(0, 9).forEach(cell -> search.settleMove(position, cell, false));
    search.settleMove(position, cells.get(9), true);
    search.deepen(position, 4, nodes(100));
    assertThat(search.variations(position, 4)).noneMatch(v -> v.winChance().equals(WinChance.LOST));
  }

  @Test
  void lookingAtTheVariationsDoesNotChangeTheSearch() {
    Position position = TestGames.game(9, "a2").position();
    TreeSearch watched = new TreeSearch(new RouteEvaluator(3), tactics, SearchThreads.ONE, 1);
    TreeSearch alone = new TreeSearch(new RouteEvaluator(3), tactics, SearchThreads.ONE, 1);
    Limits limits = Limits.ofNodes(300);
    Runnable look = () -> watched.variations(position, 5);
    watched.deepen(position, 5, new Budget(limits.withYieldPoint(look), 1));
    alone.deepen(position, 5, new Budget(limits, 1));
    assertThat(watched.variations(position, 81)).isEqualTo(alone.variations(position, 81));
  }

  @Test
  void threadsShareTheLeavesAndChangeNothingElse() {
    Position position = TestGames.game(new Size(9, 9), "a2").position();
    AtomicInteger handedOver = new AtomicInteger();
    Executor others =
        task -> {
          handedOver.incrementAndGet();
          ForkJoinPool.commonPool().execute(task);
        };
    List<List<Variation>> results = new ArrayList<>();
    for (Executor executor : List.of(others, Runnable::run)) {
      TreeSearch search =
          new TreeSearch(new RouteEvaluator(3), tactics, new SearchThreads(3, executor), 1);
      search.deepen(position, 1, nodes(1_000));
      results.add(search.variations(position, 81));
    }
    assertThat(handedOver).hasValueGreaterThan(50);
    assertThat(results.getFirst()).isEqualTo(results.get(1));
  }

  private static Budget nodes(long count) {
    return new Budget(Limits.ofNodes(count), 1);
  }
}
