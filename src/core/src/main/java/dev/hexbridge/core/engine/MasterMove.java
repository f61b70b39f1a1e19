package dev.hexbridge.core.engine;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.search.SearchResult;
import dev.hexbridge.core.search.mcts.WinChance;
import java.util.List;
import java.util.SplittableRandom;

/** The master level's choice of move. */
final class MasterMove {
  /** A first move may give up this much of the chance to win, for variety. */
  private static final double OPENING_TOLERANCE = 0.05;

  private MasterMove() {}

  /** Chooses a move in an unfinished game. */
  static SearchResult choose(Game game, MasterSearch search, long seed, BudgetShare budget) {
    boolean opening = PieRule.facesSwap(game);
    RootMove choice =
        opening ? opening(game.position(), search, seed, budget) : best(game, search, budget);
    WinChance chance = choice.winChance();
    return new SearchResult(
        choice.move(),
        choice.pv(),
        choice.pv().size(),
        budget.nodes(),
        budget.budget().elapsed(),
        chance.redProbability(game.toMove()),
        opening ? GameSearch.winnerInTheory(game) : chance.provenWinner(game.toMove()),
        budget.stopReason(chance.isProven()));
  }

  private static RootMove opening(
      Position empty, MasterSearch search, long seed, BudgetShare budget) {
    FirstMoveSearch firstMoves = new FirstMoveSearch(search);
    List<Cell> cells = PieRule.modestOpenings(empty);
    firstMoves.think(empty, cells, 1, budget);
    List<RootMove> moves = firstMoves.best(empty, cells).toList();
    double least = moves.getFirst().winChance().probability() - OPENING_TOLERANCE;
    List<RootMove> even = moves.stream().filter(m -> m.winChance().probability() >= least).toList();
    return even.get(new SplittableRandom(seed).nextInt(even.size()));
  }

  private static RootMove best(Game game, MasterSearch stones, BudgetShare budget) {
    GameSearch search = new GameSearch(stones);
    budget.spendUntil(
        stones.whenDecided(game.position(), budget), part -> search.thinkThrough(game, 1, part));
    RootMove best = search.best(game, 1).getFirst();
    if (best.winChance().equals(WinChance.WON) && best.move() instanceof Cell winning) {
      Cell shorter = stones.shorterWin(game.position(), winning, budget);
      return shorter.equals(winning) ? best : new RootMove(List.of(shorter), WinChance.WON, 1);
    }
    return best;
  }
}
