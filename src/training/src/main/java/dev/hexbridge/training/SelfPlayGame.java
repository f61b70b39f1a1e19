package dev.hexbridge.training;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.engine.Solver;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.mcts.LeafBatch;
import dev.hexbridge.core.search.mcts.Puct;
import dev.hexbridge.core.search.mcts.SearchNode;
import dev.hexbridge.training.GumbelSearch.Choice;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One game of the network against itself, which pauses whenever it needs the batch to run. Some
 * moves get a full search and become rows. The others get a quick one, and only carry the values.
 */
final class SelfPlayGame {
  /** Past this value a game is mostly hurried to its end. */
  private static final float DECIDED = 0.9f;

  private static final double FULL_SHARE_WHEN_DECIDED = 0.12;
  private static final double FULL_SHARE_WHEN_SURE = 0.2;
  private static final double LARGEST_FULL_SHARE = 0.85;
  private static final int QUICK_VISITS = 6;
  private static final int HURRIED_VISITS = 2;

  /** These games ignore the solver, since the network must know finishes too. */
  private static final double PLAYED_OUT_SHARE = 0.2;

  private static final Solver SOLVER = new Solver().withMemoryMib(4);
  private static final float WORTH_SOLVING = 0.8f;
  private static final int SOLVER_NODES = 12;
  private static final int PLIES_BETWEEN_SOLVES = 3;

  /** With more empty cells than this the solver needs windows, and costs more than it saves. */
  private static final int MOST_CELLS_TO_SOLVE = 120;

  /** A move of the game, with the search that chose it. */
  record SearchedMove(Position position, Choice choice, boolean full) {}

  private final List<SearchedMove> moves = new ArrayList<>();
  private final Puct puct;
  private final SplittableRandom random;
  private final int fullVisits;
  private final boolean playedOut;
  private Position position;
  private SearchNode root;
  private @Nullable GumbelSearch search;
  private boolean full;
  private int nextSolve;

  SelfPlayGame(Position opening, int fullVisits, LeafBatch batch, SplittableRandom random) {
    this.puct = new Puct(batch);
    this.random = random;
    this.fullVisits = fullVisits;
    this.playedOut = random.nextDouble() < PLAYED_OUT_SHARE;
    this.position = opening;
    this.root = puct.root(opening);
  }

  /**
   * Goes on until the batch must run.
   *
   * @return the game's rows once it is over, and null until then
   */
  @Nullable List<Row> advance() {
    while (root.isEvaluated()) {
      if (search == null) {
        search = startSearch();
      }
      Choice choice = search.advance();
      if (choice == null) {
        break;
      }
      search = null;
      moves.add(new SearchedMove(position, choice, full));
      position = position.play(choice.move());
      Colour winner = provenWinner();
      if (winner != null) {
        return Targets.rows(moves, position, winner, random);
      }
      root = puct.nextRoot(position);
    }
    return null;
  }

  private GumbelSearch startSearch() {
    boolean decided = leadExceeds(DECIDED);
    full = random.nextDouble() < (decided ? FULL_SHARE_WHEN_DECIDED : fullShare());
    return full
        ? new GumbelSearch(puct, position, fullVisits, () -> -Math.log(random.nextExponential()))
        : new GumbelSearch(puct, position, decided ? HURRIED_VISITS : QUICK_VISITS, () -> 0);
  }

  /** A search has most to teach where the network is unsure of the move. */
  private double fullShare() {
    double likeliest =
        IntStream.range(0, root.edgeCount()).mapToDouble(root::prior).max().orElse(1);
    return Math.min(LARGEST_FULL_SHARE, FULL_SHARE_WHEN_SURE + 1 - likeliest);
  }

  private @Nullable Colour provenWinner() {
    Colour connected = position.connected();
    if (connected != null
        || playedOut
        || moves.size() < nextSolve
        || position.size().area() - position.stoneCount() > MOST_CELLS_TO_SOLVE
        || !leadExceeds(WORTH_SOLVING)) {
      return connected;
    }
    nextSolve = moves.size() + PLIES_BETWEEN_SOLVES;
    return SOLVER.solve(Game.from(position), Limits.ofNodes(SOLVER_NODES)).provenWinner();
  }

  private boolean leadExceeds(float value) {
    int last = moves.size() - 1;
    // Both sides must agree, and their values have opposite signs.
    return last > 0
        && Math.abs(moves.get(last).choice.moveValue() - moves.get(last - 1).choice.moveValue())
            > 2 * value;
  }
}
