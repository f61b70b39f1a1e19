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

  /**
   * What a search made of a first move.
   *
   * @param unswapped the other player's chance without a swap
   */
  private record Weighed(WinChance unswapped, int visits) {}

  private final MasterSearch search;

  /** The first moves that were searched, by the position after them. */
  private final Map<Position, Weighed> searched = new HashMap<>();

  FirstMoveSearch(MasterSearch search) {
    this.search = search;
  }

  /** Searches the most even of some cells, which must include their half turns. */
  void think(Position empty, List<Cell> cells, int width, BudgetShare budget) {
    for (int round = 0; round < ROUNDS.length; round++) {
      List<RootMove> moves =
          ranked(empty, cells).limit(Math.max(ROUNDS[round], width / 2)).toList();
      searchEach(empty, moves, ROUNDS.length - round, budget);
    }
  }

  /**
   * Shows the network every first move that is not proven, the most even first, and then searches
   * them alike with what is left.
   */
  void survey(Position empty, BudgetShare budget) {
    List<RootMove> moves =
        ranked(empty, empty.emptyCells()).filter(move -> !move.winChance().isProven()).toList();
    for (int done = 0; done < moves.size() && budget.budget().tryNode(); done++) {
      weigh(empty.play((Cell) moves.get(done).move()), 1);
    }
    searchEach(empty, moves, 1, budget);
  }

  /** Returns the chance of a first stone's colour if there is no swap. It changes nothing. */
  WinChance ifKept(Position empty, Cell cell) {
    Cell image = isSearchedImage(empty.size(), cell) ? cell : empty.size().halfTurn(cell);
    return weighed(empty.play(image)).unswapped().opposite();
  }

  /** Returns those cells, the best first. It changes nothing. */
  Stream<RootMove> best(Position empty, List<Cell> cells) {
    return ranked(empty, cells)
        .flatMap(move -> Stream.of(move, halfTurned(move, empty)).distinct());
  }

  /** Returns the opener's chance, given the other player's without a swap. */
  static WinChance openersChance(Position opened, WinChance estimate) {
    return afterChoice(opened, PieRule.withoutSwap(opened, estimate));
  }

  private static WinChance afterChoice(Position opened, WinChance unswapped) {
    // A stone that connects at once cannot be swapped.
    return opened.connected() != null
        ? WinChance.WON
        : unswapped.or(unswapped.opposite()).opposite();
  }

  private void searchEach(
      Position empty, List<RootMove> moves, int roundsLeft, BudgetShare budget) {
    for (int done = 0; done < moves.size() && budget.reached() == null; done++) {
      Position opened = empty.play((Cell) moves.get(done).move());
      budget.spend(1.0 / (roundsLeft * moves.size() - done), part -> deepen(opened, part));
    }
  }

  private void deepen(Position opened, BudgetShare budget) {
    if (opened.connected() == null && budget.reached() == null) {
      search.deepen(opened, 1, budget);
      weigh(opened, (int) budget.nodes());
    }
  }

  private void weigh(Position opened, int newVisits) {
    WinChance unswapped = PieRule.withoutSwap(opened, search.evaluate(opened));
    searched.put(opened, new Weighed(unswapped, weighed(opened).visits() + newVisits));
  }

  /** Leaves out the half turn's images. */
  private Stream<RootMove> ranked(Position empty, List<Cell> cells) {
    return cells.stream()
        .filter(cell -> isSearchedImage(empty.size(), cell))
        .map(cell -> rootMove(empty, cell))
        .sorted(Comparator.comparing(RootMove::winChance).reversed());
  }

  private RootMove rootMove(Position empty, Cell cell) {
    Position opened = empty.play(cell);
    Weighed weighed = weighed(opened);
    return new RootMove(List.of(cell), afterChoice(opened, weighed.unswapped()), weighed.visits());
  }

  private Weighed weighed(Position opened) {
    Weighed known = searched.get(opened);
    if (known != null) {
      return known;
    }
    return new Weighed(
        opened.connected() != null ? WinChance.LOST : PieRule.withoutSwap(opened), 0);
  }

  private static boolean isSearchedImage(Size size, Cell cell) {
    return size.bit(cell) <= size.bit(size.halfTurn(cell));
  }

  private static RootMove halfTurned(RootMove move, Position empty) {
    Cell turned = empty.size().halfTurn((Cell) move.move());
    return new RootMove(List.of(turned), move.winChance(), move.visits());
  }
}
