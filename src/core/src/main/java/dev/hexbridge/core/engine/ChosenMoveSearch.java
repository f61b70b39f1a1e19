package dev.hexbridge.core.engine;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.search.mcts.WinChance;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Weighs only the moves that a user has chosen, by searching the position after each. The tree
 * search would pass over those that it thinks poor, and tactics would drop them.
 */
final class ChosenMoveSearch {
  private static final int LEAST_NODES = 16;
  private static final int MOST_NODES = 8192;

  /** A move is given this share of the work that it has had, so that turns get longer. */
  private static final double GROWTH = 0.25;

  /** This share of the attention is spread evenly, whatever the network thinks. */
  private static final double EVEN_SHARE = 0.5;

  private final Game game;
  private final GameSearch search;
  private final MasterSearch stones;
  private final Map<Cell, Double> priors = new LinkedHashMap<>();
  private final Map<Cell, RootMove> weighed = new LinkedHashMap<>();

  /** Takes at least one empty cell of an unfinished game, each with the network's prior. */
  ChosenMoveSearch(Game game, MasterSearch stones, Map<Cell, Double> policy) {
    this.game = game;
    this.search = new GameSearch(stones);
    this.stones = stones;
    double total = Double.MIN_NORMAL + policy.values().stream().mapToDouble(p -> p).sum();
    policy.forEach((cell, prior) ->
        priors.put(cell, EVEN_SHARE / policy.size() + (1 - EVEN_SHARE) * prior / total));
    weighUntilHopeful();
  }

  /** Works until the budget ends or every move is proven. */
  void think(BudgetShare budget) {
    for (Optional<Cell> next = mostUrgent();
        next.isPresent() && budget.reached() == null;
        next = mostUrgent()) {
      Cell cell = next.get();
      long nodes = Math.min(MOST_NODES, LEAST_NODES + (long) (GROWTH * visits(cell)));
      AnalysisRun.spendNodes(budget, nodes, part -> search.thinkAfter(game, cell, part));
      weigh(cell);
      weighUntilHopeful();
    }
  }

  /** Returns the moves weighed so far: at least one, and the best first. It changes nothing. */
  List<RootMove> best() {
    Comparator<RootMove> merit =
        Comparator.comparingDouble(
            move -> move.winChance().logOdds() + Math.log(move.visits()) / 3);
    return weighed.values().stream().sorted(merit.reversed()).toList();
  }

  /** The best move may be a proven loss only if all are. */
  private void weighUntilHopeful() {
    while (weighed.size() < priors.size()
        && weighed.values().stream().allMatch(move -> move.winChance().equals(WinChance.LOST))) {
      weigh(mostUrgent().orElseThrow());
    }
  }

  private Optional<Cell> mostUrgent() {
    double reach = Math.sqrt(1.0 + weighed.values().stream().mapToLong(RootMove::visits).sum());
    return priors.entrySet().stream()
        .filter(cell -> !chance(cell.getKey()).isProven())
        .max(
            Comparator.comparingDouble(cell ->
                chance(cell.getKey()).probability()
                    + reach * cell.getValue() / (1 + visits(cell.getKey()))))
        .map(Map.Entry::getKey);
  }

  private WinChance chance(Cell cell) {
    RootMove move = weighed.get(cell);
    return move == null ? WinChance.estimate(0.5) : move.winChance();
  }

  private int visits(Cell cell) {
    RootMove move = weighed.get(cell);
    return move == null ? 0 : move.visits();
  }

  private void weigh(Cell cell) {
    Position after = game.position().play(cell);
    List<Move> pv = new ArrayList<>(List.of(cell));
    int visits = 1;
    if (after.connected() == null) {
      stones.prepare(after);
      List<RootMove> replies = stones.best(after, Integer.MAX_VALUE);
      pv.addAll(replies.getFirst().pv());
      visits += replies.stream().mapToInt(RootMove::visits).sum();
    }
    weighed.put(cell, new RootMove(pv, search.after(game, cell), visits));
  }
}
