package dev.hexbridge.core.search.alphabeta;

import static dev.hexbridge.core.search.alphabeta.BitboardGeometry.NONE;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.SearchResult;
import dev.hexbridge.core.search.StopReason;
import dev.hexbridge.core.search.budget.Budget;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Chooses a stone by alpha-beta search on shortest paths. It takes an unfinished position, and
 * knows nothing of the swap.
 */
public final class AlphaBeta {
  /** A move at the root, and its score at the last depth: exact for the best, else a ceiling. */
  record RootMove(int cell, int score) {}

  private static final int NODES_PER_CLOCK_READ = 16;
  private static final int ONE_PLY_MOVES = 10;
  private static final int CHOICES = 3;
  private static final int UNREDUCED_ROOT_MOVES = 24;
  private static final int ROOT_REDUCTION = 4;

  private final Budget budget;
  private final Colour mover;
  private final boolean selective;
  private final SearchBoard board;
  private final StaticEvaluation evaluation;
  private final Negamax negamax;
  private final SplittableRandom random;
  private List<RootMove> rootMoves = new ArrayList<>();
  private boolean omitsMoves;
  private boolean outOfTime;
  private int depth;

  private AlphaBeta(Position position, Limits limits, boolean selective) {
    if (position.connected() != null) {
      throw new IllegalArgumentException("The game is over.");
    }
    budget = new Budget(limits, NODES_PER_CLOCK_READ);
    mover = position.toMove();
    this.selective = selective;
    // Searching always as red makes play the same for both colours, ties included.
    board = new SearchBoard(mover == Colour.RED ? position : position.mirrored());
    evaluation = new StaticEvaluation(board);
    negamax = new Negamax(board, evaluation, budget, selective);
    random = new SplittableRandom(limits.seed());
  }

  /** Looks one move ahead from the likeliest cells, and picks at random among the three best. */
  public static SearchResult glance(Position position, Limits limits) {
    AlphaBeta search = new AlphaBeta(position, limits, false);
    search.listRootMoves(ONE_PLY_MOVES);
    search.deepen(1, /* scoreAll= */ true);
    return search.result(search.random.nextInt(Math.min(CHOICES, search.rootMoves.size())));
  }

  /** Searches every line to a fixed number of plies. */
  public static SearchResult fullWidth(Position position, int plies, Limits limits) {
    AlphaBeta search = new AlphaBeta(position, limits, false);
    search.listRootMoves(Integer.MAX_VALUE);
    search.deepen(plies, /* scoreAll= */ false);
    return search.result(0);
  }

  /** Searches the likely lines ever deeper, until the limits end it or its choice is final. */
  public static SearchResult deepening(Position position, Limits limits) {
    AlphaBeta search = new AlphaBeta(position, limits, true);
    search.listRootMoves(Integer.MAX_VALUE);
    search.deepenWhileUseful(position.size().area() - position.stoneCount());
    return search.result(0);
  }

  /** Searches the likely lines ever deeper, up to a number of plies. */
  public static SearchResult deepening(Position position, int plies, Limits limits) {
    AlphaBeta search = new AlphaBeta(position, limits, true);
    search.listRootMoves(Integer.MAX_VALUE);
    search.deepen(plies, /* scoreAll= */ false);
    return search.result(0);
  }

  private void listRootMoves(int most) {
    int win = board.winningCell(Colour.RED);
    int block = board.winningCell(Colour.BLUE);
    if (win != NONE) {
      rootMoves.add(new RootMove(win, Score.winAt(1)));
      depth = 1;
    } else if (block != NONE) {
      rootMoves.add(new RootMove(block, 0));
    } else {
      int[] noise = new int[board.geometry.bits];
      for (int cell = 0; cell < noise.length; cell++) {
        noise[cell] = random.nextInt() & MovePicker.MOST_HISTORY;
      }
      MovePicker picker = new MovePicker(board, evaluation);
      picker.start(board.empty, NONE, NONE);
      int cell = picker.next(noise);
      for (; cell != NONE && rootMoves.size() < most; cell = picker.next(noise)) {
        rootMoves.add(new RootMove(cell, 0));
      }
      omitsMoves = cell != NONE;
    }
  }

  private void deepen(int lastDepth, boolean scoreAll) {
    while (depth < lastDepth && provenWinner(rootMoves.getFirst()) == null) {
      List<RootMove> scored = score(depth + 1, scoreAll || depth == 0);
      if (budget.stoppedBy() != null) {
        return;
      }
      rootMoves = scored;
      depth++;
    }
  }

  /** An unfinished depth is thrown away, and one seldom takes less time than the one before. */
  private void deepenWhileUseful(int lastDepth) {
    for (int plies = 1; plies <= lastDepth; plies++) {
      Duration before = budget.elapsed();
      deepen(plies, /* scoreAll= */ false);
      if (depth < plies || hasOneChoice()) {
        return;
      }
      if (budget.remaining().time().compareTo(budget.elapsed().minus(before)) < 0) {
        outOfTime = true;
        return;
      }
    }
  }

  private boolean hasOneChoice() {
    return rootMoves.stream().skip(1).allMatch(other -> Score.isLoss(other.score()));
  }

  /** Returns the root moves with new scores, the best first. */
  private List<RootMove> score(int plies, boolean scoreAll) {
    List<RootMove> scored = new ArrayList<>(rootMoves.size());
    int best = -Score.INFINITE;
    for (int rank = 0; rank < rootMoves.size() && budget.stoppedBy() == null; rank++) {
      int cell = rootMoves.get(rank).cell();
      int score =
          scoreAll || rank == 0
              ? negamax.scoreMove(cell, plies, -Score.INFINITE, Score.INFINITE, 0)
              : scoreLaterRootMove(cell, rank, plies, best);
      scored.add(score > best ? 0 : scored.size(), new RootMove(cell, score));
      best = Math.max(best, score);
    }
    if (scoreAll) {
      scored.sort(Comparator.comparingInt(candidate -> -candidate.score()));
    }
    return scored;
  }

  /** Scores a move against the best so far. A late move must first do well in a short search. */
  private int scoreLaterRootMove(int cell, int rank, int plies, int best) {
    if (selective
        && rank >= UNREDUCED_ROOT_MOVES
        && plies > ROOT_REDUCTION
        && !Score.isLoss(best)) {
      int score = negamax.scoreLaterMove(cell, rank, plies - ROOT_REDUCTION, best, best + 1, 0);
      if (score <= best) {
        return score;
      }
    }
    return negamax.scoreLaterMove(cell, rank, plies, best, Score.INFINITE, 0);
  }

  private @Nullable Colour provenWinner(RootMove chosen) {
    if (Score.isWin(chosen.score())) {
      return mover;
    }
    return !omitsMoves && Score.isLoss(rootMoves.getFirst().score()) ? mover.opponent() : null;
  }

  private SearchResult result(int choice) {
    RootMove chosen = rootMoves.get(choice);
    List<Integer> cells = new ArrayList<>();
    negamax.followLine(chosen.cell(), Math.max(depth, 1), cells);
    List<Move> line = new ArrayList<>(cells.size());
    for (int bit : cells) {
      Cell cell = board.geometry.size.cellAt(bit);
      line.add(mover == Colour.RED ? cell : cell.transposed());
    }
    Colour winner = provenWinner(chosen);
    StopReason limit = outOfTime ? StopReason.TIME : budget.stoppedBy();
    StopReason reason =
        winner != null ? StopReason.PROOF : limit != null ? limit : StopReason.DEPTH;
    return new SearchResult(
        line.getFirst(), line, depth, budget.nodes(), budget.elapsed(), null, winner, reason);
  }
}
