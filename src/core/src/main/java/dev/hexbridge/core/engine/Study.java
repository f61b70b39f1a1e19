package dev.hexbridge.core.engine;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.search.Evaluator;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.mcts.Line;
import dev.hexbridge.core.search.mcts.Outlook;
import dev.hexbridge.core.search.mcts.TreeSearch;
import dev.hexbridge.core.tactics.Tactics;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the master level, analysis and review share: the tree search and the solver at work on a
 * game's positions, with the pie rule taken into account. It belongs to one thread.
 */
final class Study {
  /** With this few empty cells the solver usually finishes, so it goes first. */
  private static final int FEW_CELLS = 49;

  /** With more, it is tried only where the tree search has this little doubt. */
  private static final double LITTLE_DOUBT = 0.005;

  /** With the tree's own memory, this keeps a study under 64 MiB. */
  private static final int SOLVER_MIB = 24;

  private final Solver solver = new Solver().withMemoryMib(SOLVER_MIB);
  private final Tactics tactics = new Tactics();
  private final TreeSearch tree;
  private final FirstMoves firstMoves;

  Study(Evaluator evaluator, long seed) {
    tree = new TreeSearch(evaluator, tactics, seed);
    firstMoves = new FirstMoves(tree);
  }

  /**
   * Works on a game's present position until it is settled or the allowance ends.
   *
   * @param width how many moves should be compared
   */
  void think(Game game, int width, Allowance allowance) {
    if (game.isOver()) {
      return;
    }
    Position position = game.position();
    if (game.opensUnderSwapRule()) {
      firstMoves.think(position, width, allowance);
      return;
    }
    tree.examine(position);
    if (position.size().area() - position.stoneCount() <= FEW_CELLS) {
      allowance.spend(0.75, part -> solve(position, part));
    } else {
      allowance.spend(0.5, part -> deepen(position, width, part));
      double chance = tree.outlook(position).chance();
      // To one who must move, a proof of the loss is of no use.
      if (chance > 1 - LITTLE_DOUBT || (chance < LITTLE_DOUBT && width > 1)) {
        allowance.spend(0.4, part -> solve(position, part));
      }
    }
    deepen(position, width, allowance);
  }

  /** Where {@link #think} found a proof, works out which of the other moves deserve a mention. */
  void compareSettled(Game game, int width, Allowance allowance) {
    Position position = game.position();
    if (game.isOver() || game.opensUnderSwapRule() || !tree.outlook(position).isProven()) {
      return;
    }
    if (width > 1 && tree.outlook(position).equals(Outlook.WON)) {
      allowance.spend(0.7, part -> solveAllMoves(position, part));
    }
    allowance.spend(0.25, part -> tree.deepen(position, width, part.budget()));
  }

  /** Returns the move to play, which of several proven wins is a short one. */
  Option choice(Game game, Allowance allowance) {
    Option best = options(game, 1).get(0);
    if (best.outlook().equals(Outlook.WON) && best.move() instanceof Cell winning) {
      Cell shorter = ShortWin.instead(winning, game.position(), tactics, allowance.budget());
      return shorter.equals(winning) ? best : new Option(List.of(shorter), Outlook.WON, 1);
    }
    return best;
  }

  /** Makes sure that a move is among those weighed. */
  void consider(Game game, Move move) {
    if (move instanceof Cell cell && !game.isOver()) {
      tree.consider(game.position(), cell);
    }
  }

  /** Returns the mover's prospects. */
  Outlook outlook(Game game) {
    Colour winner = game.winner();
    if (winner != null) {
      return winner == game.toMove() ? Outlook.WON : Outlook.LOST;
    }
    return options(game, 1).get(0).outlook();
  }

  /** Returns the winner that a theorem names without showing how to win, if there is one. */
  @Nullable Colour winnerInTheory(Game game) {
    boolean justBegun = game.position().stoneCount() == 0 || game.canSwap();
    return justBegun ? solver.solve(game, Limits.ofNodes(0)).provenWinner() : null;
  }

  /** Returns the best moves in an unfinished game: at least one, and the best first. */
  List<Option> options(Game game, int count) {
    if (game.opensUnderSwapRule()) {
      return firstMoves.best(game.position(), count);
    }
    List<Option> options = new ArrayList<>();
    for (Line line : tree.lines(game.position(), count)) {
      options.add(new Option(List.copyOf(line.moves()), line.outlook(), line.visits()));
    }
    if (game.canSwap()) {
      // The swap puts the opponent in the mover's place.
      Option stone = options.get(0);
      Option swap =
          new Option(List.of(game.swapMove()), stone.outlook().opposite(), stone.visits());
      long better =
          options.stream().takeWhile(o -> o.outlook().compareTo(swap.outlook()) >= 0).count();
      options.add((int) better, swap);
    }
    return options.subList(0, Math.min(count, options.size()));
  }

  private void deepen(Position position, int width, Allowance allowance) {
    if (!tree.outlook(position).isProven()) {
      tree.deepen(position, width, allowance.budget());
    }
  }

  private void solve(Position position, Allowance allowance) {
    if (tree.outlook(position).isProven()) {
      return;
    }
    Solution solution = solver.solve(Game.from(position), allowance.budget().remaining());
    allowance.budget().charge(solution.nodes());
    if (solution.move() instanceof Cell winning) {
      tree.settleMove(position, winning, true);
    } else if (solution.provenWinner() == position.toMove().opponent()) {
      tree.settleLost(position);
    }
  }

  private void solveAllMoves(Position position, Allowance allowance) {
    Solution solution = solver.solveAllMoves(Game.from(position), allowance.budget().remaining());
    allowance.budget().charge(solution.nodes());
    for (Cell cell : position.emptyCells()) {
      if (!solution.unknownMoves().contains(cell)) {
        tree.settleMove(position, cell, solution.winningMoves().contains(cell));
      }
    }
  }
}
