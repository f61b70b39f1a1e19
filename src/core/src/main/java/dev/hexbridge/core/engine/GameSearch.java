package dev.hexbridge.core.engine;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.mcts.WinChance;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The master's search on unfinished games, with the pie rule taken into account. */
final class GameSearch {
  private final MasterSearch stones;
  private final FirstMoveSearch firstMoves;

  GameSearch(MasterSearch stones) {
    this.stones = stones;
    this.firstMoves = new FirstMoveSearch(stones);
  }

  /** Returns the winner that a theorem names without showing how to win, if there is one. */
  static @Nullable Colour winnerInTheory(Game game) {
    boolean justBegun = game.position().stoneCount() == 0 || game.canSwap();
    return justBegun ? new Solver().solve(game, Limits.ofNodes(0)).provenWinner() : null;
  }

  /** Does the work that costs no nodes, after which the game has {@link #best} moves. */
  void prepare(Game game) {
    if (!game.opensUnderSwapRule()) {
      stones.prepare(game.position());
    }
  }

  /**
   * Works on a game's present position until it is settled or the budget ends.
   *
   * @param width how many moves should be compared
   */
  void think(Game game, int width, BudgetShare budget) {
    Position position = game.position();
    if (game.opensUnderSwapRule()) {
      firstMoves.think(position, position.emptyCells(), width, budget);
    } else {
      stones.think(position, width, budget);
    }
  }

  /** Like {@link #think}, and goes on to sort the moves of a position that it settles. */
  void thinkThrough(Game game, int width, BudgetShare budget) {
    think(game, width, budget);
    if (!game.opensUnderSwapRule()) {
      stones.compareSettled(game.position(), width, budget);
    }
  }

  /** Works on the swap map of an empty board. */
  void surveyFirstMoves(Game game, BudgetShare budget) {
    firstMoves.survey(game.position(), budget);
  }

  /** Returns the mover's chance after a first stone that is not swapped. It changes nothing. */
  WinChance ifKept(Game game, Cell first) {
    return firstMoves.ifKept(game.position(), first);
  }

  /** Works on the position that decides what a move is worth. */
  void thinkAfter(Game game, Move move, BudgetShare budget) {
    Position after = move.isSwap() ? game.position() : game.play(move).position();
    if (after.connected() == null) {
      stones.think(after, 1, budget);
    }
  }

  /** Returns a prepared game's best moves: at least one, and the best first. It changes nothing. */
  List<RootMove> best(Game game, int count) {
    Position position = game.position();
    if (game.opensUnderSwapRule()) {
      return firstMoves.best(position, position.emptyCells()).limit(count).toList();
    }
    List<RootMove> moves = stones.best(position, count);
    if (!game.canSwap()) {
      return moves;
    }
    List<RootMove> withSwap = new ArrayList<>();
    for (RootMove move : moves) {
      withSwap.add(new RootMove(move.pv(), asReply(position, move.winChance()), move.visits()));
    }
    // The swap puts the opponent in the mover's place.
    WinChance swapped = withoutSwap(position).opposite();
    long better =
        withSwap.stream().takeWhile(move -> move.winChance().compareTo(swapped) >= 0).count();
    withSwap.add(
        (int) better, new RootMove(List.of(game.swapMove()), swapped, moves.getFirst().visits()));
    return withSwap.subList(0, Math.min(count, withSwap.size()));
  }

  /** Returns the mover's chance after a move. A resignation leaves the stones as they stand. */
  WinChance after(Game game, Move move) {
    Position position = game.position();
    if (game.canSwap()) {
      stones.prepare(position);
    }
    if (move.isSwap()) {
      return withoutSwap(position).opposite();
    }
    if (move.concedes()) {
      boolean underPieRule = game.opensUnderSwapRule() || game.canSwap();
      return underPieRule ? best(game, 1).getFirst().winChance() : stones.evaluate(position);
    }
    Position next = game.play(move).position();
    WinChance reply = stones.evaluate(next);
    if (game.opensUnderSwapRule() && move instanceof Cell) {
      return FirstMoveSearch.openersChance(next, reply);
    }
    return game.canSwap() ? asReply(position, reply.opposite()) : reply.opposite();
  }

  private WinChance withoutSwap(Position opened) {
    return PieRule.withoutSwap(opened, stones.best(opened, 1).getFirst().winChance());
  }

  /** Moves a reply's chance as far as the pie rule moved the best reply's. */
  private WinChance asReply(Position opened, WinChance chance) {
    WinChance best = stones.best(opened, 1).getFirst().winChance();
    return chance.isProven() || best.isProven()
        ? chance
        : WinChance.ofLogOdds(chance.logOdds() + withoutSwap(opened).logOdds() - best.logOdds());
  }
}
