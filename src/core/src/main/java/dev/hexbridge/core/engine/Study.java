package dev.hexbridge.core.engine;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.search.Evaluator;
import dev.hexbridge.core.search.mcts.Line;
import dev.hexbridge.core.search.mcts.Outlook;
import dev.hexbridge.core.search.mcts.TreeSearch;
import java.util.ArrayList;
import java.util.List;

/**
 * What the master level, analysis and review share: the tree search and the solver at work on a
 * game's positions, with the pie rule taken into account. It belongs to one thread.
 */
final class Study {
  private final TreeSearch tree;
  private final FirstMoves firstMoves;

  Study(Evaluator evaluator, long seed) {
    tree = new TreeSearch(evaluator, seed);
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
    tree.deepen(position, width, allowance.budget());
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
}
