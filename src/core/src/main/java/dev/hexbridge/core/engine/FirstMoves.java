package dev.hexbridge.core.engine;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.search.mcts.Outlook;
import dev.hexbridge.core.search.mcts.TreeSearch;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Weighs first moves under the pie rule. The opponent takes the better side, so the best first move
 * is the most even one.
 */
final class FirstMoves {
  /** How many of the most even cells are searched, in each round. */
  private static final int[] ROUNDS = {16, 8, 4};

  /** Even openings mostly lie about this many lines in from the opener's own edge. */
  private static final double USUAL_LINE = 1.4;

  private final TreeSearch tree;

  /** The visits to the position after each first move seen so far. */
  private final Map<Position, Integer> visits = new HashMap<>();

  FirstMoves(TreeSearch tree) {
    this.tree = tree;
  }

  void think(Position empty, int width, Allowance allowance) {
    for (Cell cell : halfOfTheCells(empty)) {
      if (!allowance.budget().tryNode()) {
        return;
      }
      see(empty.play(cell));
    }
    for (int round = 0; round < ROUNDS.length; round++) {
      List<Option> options = seen(empty).limit(Math.max(ROUNDS[round], width / 2)).toList();
      for (int done = 0; done < options.size(); done++) {
        Position opened = empty.play((Cell) options.get(done).move());
        double share = 1.0 / ((ROUNDS.length - round) * options.size() - done);
        allowance.spend(share, part -> deepen(opened, part));
      }
    }
  }

  /** Returns the best first moves: at least one. */
  List<Option> best(Position empty, int count) {
    see(empty.play(halfOfTheCells(empty).get(0)));
    return seen(empty).flatMap(option -> withHalfTurn(option, empty)).limit(count).toList();
  }

  private void see(Position opened) {
    tree.outlook(opened);
    visits.putIfAbsent(opened, 1);
  }

  private void deepen(Position opened, Allowance allowance) {
    if (opened.connected() == null) {
      tree.deepen(opened, 1, allowance.budget());
      visits.merge(opened, (int) allowance.budget().nodes(), Integer::sum);
    }
  }

  private Stream<Option> seen(Position empty) {
    List<Option> options = new ArrayList<>();
    for (Cell cell : halfOfTheCells(empty)) {
      Position opened = empty.play(cell);
      Integer count = visits.get(opened);
      if (count != null) {
        Outlook reply = tree.outlook(opened);
        // A stone that connects at once cannot be swapped.
        Outlook opponent = opened.connected() == null ? reply.or(reply.opposite()) : reply;
        options.add(new Option(List.of(cell), opponent.opposite(), count));
      }
    }
    return options.stream().sorted(Comparator.comparing(Option::outlook).reversed());
  }

  private static Stream<Option> withHalfTurn(Option option, Position empty) {
    Cell turned = empty.size().halfTurn((Cell) option.move());
    return Stream.of(option, new Option(List.of(turned), option.outlook(), option.visits()))
        .distinct();
  }

  /** Leaves out the half turn's images, and puts the likeliest first in case time runs out. */
  private static List<Cell> halfOfTheCells(Position empty) {
    boolean red = empty.toMove() == Colour.RED;
    return empty.size().cells().stream()
        .limit((empty.size().area() + 1) / 2)
        .sorted(
            Comparator.comparingDouble(
                cell -> Math.abs((red ? cell.row() : cell.column()) - USUAL_LINE)))
        .toList();
  }
}
