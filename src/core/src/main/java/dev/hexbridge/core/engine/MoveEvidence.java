package dev.hexbridge.core.engine;

import dev.hexbridge.core.board.Action;
import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.search.mcts.WinChance;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a review's searches have found about one move. All chances are its player's. */
final class MoveEvidence {
  /**
   * The search misjudges the gap between two moves, and favours its own. So a rival counts for less
   * by this many log-odds for each cell of the board's side past the size that can be solved.
   */
  private static final double MARGIN_PER_SIDE = 0.04;

  private static final int SOLVED_SIDE = 7;

  /** Under the pie rule, first moves rest on the rule of thumb, which is as good on any board. */
  private static final double FIRST_MOVE_MARGIN = 0.2;

  final PlayedMove played;

  private final MasterSearch stones;
  private final GameSearch search;
  private WinChance after;
  private List<Move> line;
  private @Nullable RootMove rival;
  private boolean lostAnyway;
  private double confirmedLoss;

  /** Shows the network the position after the move. */
  MoveEvidence(PlayedMove played, MasterSearch stones, GameSearch search) {
    this.played = played;
    this.stones = stones;
    this.search = search;
    this.after = search.after(played.before(), played.move());
    this.line = List.of(played.move());
  }

  /** Returns the move, and the play expected after it. */
  List<Move> line() {
    return line;
  }

  /** Returns the chance after the move, by the stones alone. */
  WinChance after() {
    return lostAnyway ? WinChance.LOST : after;
  }

  /** Returns the best other move, or null if none has been searched. */
  @Nullable RootMove rival() {
    return rival;
  }

  /** Tells whether every move is proven to lose. */
  boolean isLostAnyway() {
    return lostAnyway;
  }

  /** Returns how far the move surely falls short of its rival, if it leaves a given chance. */
  double shortfall(WinChance left) {
    if (rival == null || lostAnyway) {
      return 0;
    }
    double kept = played.move().concedes() ? 0 : left.probability();
    return Math.max(0, lessMargin(rival.winChance()).probability() - kept);
  }

  private WinChance lessMargin(WinChance chance) {
    double side = Math.sqrt(played.before().size().area());
    double margin =
        played.before().opensUnderSwapRule()
            ? FIRST_MOVE_MARGIN
            : MARGIN_PER_SIDE * Math.max(0, side - SOLVED_SIDE);
    return chance.isProven() ? chance : WinChance.ofLogOdds(chance.logOdds() - margin);
  }

  /** Returns the most that two searches in a row have agreed on. */
  double confirmedLoss() {
    return confirmedLoss;
  }

  /** Tells whether no search could change its grade. */
  boolean isSettled() {
    boolean rivalWins = rival != null && rival.winChance().equals(WinChance.WON);
    return played.before().isOver()
        || lostAnyway
        || (after.equals(WinChance.WON) && !played.move().concedes())
        || (after.isProven() && rivalWins);
  }

  /** Looks for a cheap proof of the position before the move. */
  void probe(BudgetShare budget) {
    if (!played.before().isOver()) {
      prepare();
      stones.probe(played.before().position(), budget);
      findRival();
    }
  }

  boolean isProvenBefore() {
    return stones.evaluate(played.before().position()).isProven();
  }

  /**
   * Searches the position before the move for a rival.
   *
   * @param last whether no later move's search covers the position after it
   */
  void survey(boolean last, BudgetShare budget) {
    if (last) {
      budget.spend(0.5, part -> search.thinkAfter(played.before(), played.move(), part));
    }
    prepare();
    search.think(played.before(), 2, budget);
    findRival();
  }

  /** Searches the move and its rival alike, since a survey leaves one of them the less sure. */
  void confirm(BudgetShare budget) {
    if (rival == null) {
      return;
    }
    double suspected = shortfall(after);
    Game before = played.before();
    Move other = rival.move();
    budget.spend(0.5, part -> search.thinkAfter(before, other, part));
    search.thinkAfter(before, played.move(), budget);
    WinChance chance = search.after(before, other);
    rival = new RootMove(lineFrom(other), chance, rival.visits());
    refresh();
    if (budget.nodes() > 0 || isSettled()) {
      confirmedLoss = Math.min(suspected, shortfall(after));
    }
  }

  /** Takes over what other moves' searches have found about the position after it. */
  private void refresh() {
    after = search.after(played.before(), played.move());
    line = lineFrom(played.move());
    // Under the pie rule no first move can win, so one that is proven to lose is as good as any.
    lostAnyway |= PieRule.facesSwap(played.before()) && after.equals(WinChance.LOST);
  }

  /**
   * Follows a move whose chance was just asked for, so that the search still holds its position.
   */
  private List<Move> lineFrom(Move move) {
    // The search sees a swap as the players changing places, with the stones as they were.
    Game next = move.isSwap() ? played.before().withSwapRule(false) : played.before().play(move);
    List<Move> moves = new ArrayList<>(List.of(move));
    if (!next.isOver() && !stones.best(next.position(), 1).isEmpty()) {
      for (Move reply : search.best(next, 1).getFirst().pv()) {
        moves.add(
            move == Action.SWAP_PIECES && reply instanceof Cell cell ? cell.transposed() : reply);
      }
    }
    return moves;
  }

  private void prepare() {
    search.prepare(played.before());
    if (played.move() instanceof Cell cell) {
      stones.consider(played.before().position(), cell);
    }
  }

  private void findRival() {
    List<RootMove> best = search.best(played.before(), 2);
    lostAnyway = best.getFirst().winChance().equals(WinChance.LOST);
    rival = best.stream().filter(move -> !isPlayed(move.move())).findFirst().orElse(null);
    refresh();
  }

  private boolean isPlayed(Move move) {
    return move.equals(played.move()) || (move.isSwap() && played.move().isSwap());
  }
}
