package dev.hexbridge.core.engine;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.search.mcts.WinChance;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Weighs first moves under the pie rule. The opponent takes the better side, so the best first move
 * is the most even one.
 */
final class FirstMoveSearch {
  /** How many of the most even cells are searched, in each round. */
  private static final int[] ROUNDS = {32, 8, 4};

  private final MasterSearch search;

  /** The first moves that were searched, by the position after them. */
  private final Map<Position, RootMove> searched = new HashMap<>();

  FirstMoveSearch(MasterSearch search) {
    this.search = search;
  }

  /** Searches the most even of some cells, which must include their half turns. */
  void think(Position empty, List<Cell> cells, int width, BudgetShare budget) {
    for (int round = 0; round < ROUNDS.length; round++) {
      List<RootMove> moves =
          ranked(empty, cells).limit(Math.max(ROUNDS[round], width / 2)).toList();
      for (int done = 0; done < moves.size() && budget.reached() == null; done++) {
        Cell cell = (Cell) moves.get(done).move();
        double share = 1.0 / ((ROUNDS.length - round) * moves.size() - done);
        budget.spend(share, part -> deepen(empty, cell, part));
      }
    }
  }

  /** Returns those cells, the best first. It changes nothing. */
  Stream<RootMove> best(Position empty, List<Cell> cells) {
    return ranked(empty, cells)
        .flatMap(move -> Stream.of(move, halfTurned(move, empty)).distinct());
  }

  /** Returns the opener's chance, given the other player's without a swap. */
  static WinChance openersChance(Position opened, WinChance estimate) {
    // A stone that connects at once cannot be swapped.
    if (opened.connected() != null) {
      return WinChance.WON;
    }
    WinChance unswapped = PieRule.withoutSwap(opened, estimate);
    return unswapped.or(unswapped.opposite()).opposite();
  }

  private void deepen(Position empty, Cell cell, BudgetShare budget) {
    Position opened = empty.play(cell);
    if (opened.connected() == null && budget.reached() == null) {
      search.deepen(opened, 1, budget);
      int visits = rootMove(empty, cell).visits() + (int) budget.nodes();
      searched.put(
          opened,
          new RootMove(List.of(cell), openersChance(opened, search.evaluate(opened)), visits));
    }
  }

  /** Leaves out the half turn's images. */
  private Stream<RootMove> ranked(Position empty, List<Cell> cells) {
    Size size = empty.size();
    return cells.stream()
        .filter(cell -> size.bit(cell) <= size.bit(size.halfTurn(cell)))
        .map(cell -> rootMove(empty, cell))
        .sorted(Comparator.comparing(RootMove::winChance).reversed());
  }

  private RootMove rootMove(Position empty, Cell cell) {
    Position opened = empty.play(cell);
    RootMove known = searched.get(opened);
    return known != null
        ? known
        : new RootMove(List.of(cell), openersChance(opened, PieRule.withoutSwap(opened)), 0);
  }

  private static RootMove halfTurned(RootMove move, Position empty) {
    Cell turned = empty.size().halfTurn((Cell) move.move());
    return new RootMove(List.of(turned), move.winChance(), move.visits());
  }
}
