package dev.hexbridge.core.search.alphabeta;

import static dev.hexbridge.core.search.alphabeta.Geometry.NONE;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.search.Budget;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.SearchResult;
import dev.hexbridge.core.search.StopReason;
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
  record Candidate(int cell, int score) {}

  private static final int NODES_PER_CLOCK_READ = 16;
  private static final int GLANCED_CELLS = 10;
  private static final int CHOICES = 3;
  private static final int FAVOURITES = 24;
  private static final int OUTSIDER_REDUCTION = 4;

  private final Budget budget;
  private final Colour mover;
  private final boolean selective;
  private final SearchBoard board;
  private final Judge judge;
  private final Negamax negamax;
  private final SplittableRandom random;
  private List<Candidate> candidates = new ArrayList<>();
  private boolean omitsMoves;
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
    judge = new Judge(board);
    negamax = new Negamax(board, judge, budget, selective);
    random = new SplittableRandom(limits.seed());
  }

  /** Looks one move ahead from the likeliest cells, and picks at random among the three best. */
  public static SearchResult glance(Position position, Limits limits) {
    AlphaBeta search = new AlphaBeta(position, limits, false);
    search.listCandidates(GLANCED_CELLS);
    search.deepen(1, /* scoreAll= */ true);
    return search.result(search.random.nextInt(Math.min(CHOICES, search.candidates.size())));
  }

  /** Searches every line to a fixed number of plies. */
  public static SearchResult fullWidth(Position position, int plies, Limits limits) {
    AlphaBeta search = new AlphaBeta(position, limits, false);
    search.listCandidates(Integer.MAX_VALUE);
    search.deepen(plies, /* scoreAll= */ false);
    return search.result(0);
  }

  /** Searches the likely lines ever deeper, until the limits or a proof end it. */
  public static SearchResult deepening(Position position, Limits limits) {
    return deepening(position, position.size().area() - position.stoneCount(), limits);
  }

  /** Searches the likely lines ever deeper, up to a number of plies. */
  public static SearchResult deepening(Position position, int plies, Limits limits) {
    AlphaBeta search = new AlphaBeta(position, limits, true);
    search.listCandidates(Integer.MAX_VALUE);
    search.deepen(plies, /* scoreAll= */ false);
    return search.result(0);
  }

  private void listCandidates(int most) {
    int win = board.winningCell(Colour.RED);
    int block = board.winningCell(Colour.BLUE);
    if (win != NONE) {
      candidates.add(new Candidate(win, Score.winAt(1)));
      depth = 1;
    } else if (block != NONE) {
      candidates.add(new Candidate(block, 0));
    } else {
      int[] luck = new int[board.geometry.bits];
      for (int cell = 0; cell < luck.length; cell++) {
        luck[cell] = random.nextInt() & MovePicker.MOST_HISTORY;
      }
      MovePicker picker = new MovePicker(board, judge);
      picker.start(board.empty, NONE, NONE);
      int cell = picker.next(luck);
      for (; cell != NONE && candidates.size() < most; cell = picker.next(luck)) {
        candidates.add(new Candidate(cell, 0));
      }
      omitsMoves = cell != NONE;
    }
  }

  private void deepen(int lastDepth, boolean scoreAll) {
    while (depth < lastDepth && provenWinner(candidates.get(0)) == null) {
      List<Candidate> scored = score(depth + 1, scoreAll || depth == 0);
      if (budget.stoppedBy() != null) {
        return;
      }
      candidates = scored;
      depth++;
    }
  }

  /** Returns the candidates with new scores, the best first. */
  private List<Candidate> score(int plies, boolean scoreAll) {
    List<Candidate> scored = new ArrayList<>(candidates.size());
    int best = -Score.INFINITE;
    for (int rank = 0; rank < candidates.size() && budget.stoppedBy() == null; rank++) {
      int cell = candidates.get(rank).cell();
      int score =
          scoreAll || rank == 0
              ? negamax.scoreMove(cell, plies, -Score.INFINITE, Score.INFINITE, 0)
              : challenge(cell, rank, plies, best);
      scored.add(score > best ? 0 : scored.size(), new Candidate(cell, score));
      best = Math.max(best, score);
    }
    if (scoreAll) {
      scored.sort(Comparator.comparingInt(candidate -> -candidate.score()));
    }
    return scored;
  }

  /** Scores a move against the best so far. An outsider must first do well in a short search. */
  private int challenge(int cell, int rank, int plies, int best) {
    if (selective && rank >= FAVOURITES && plies > OUTSIDER_REDUCTION && !Score.isLoss(best)) {
      int score = negamax.scoreLaterMove(cell, rank, plies - OUTSIDER_REDUCTION, best, best + 1, 0);
      if (score <= best) {
        return score;
      }
    }
    return negamax.scoreLaterMove(cell, rank, plies, best, Score.INFINITE, 0);
  }

  private @Nullable Colour provenWinner(Candidate chosen) {
    if (Score.isWin(chosen.score())) {
      return mover;
    }
    return !omitsMoves && Score.isLoss(candidates.get(0).score()) ? mover.opponent() : null;
  }

  private SearchResult result(int choice) {
    Candidate chosen = candidates.get(choice);
    List<Integer> cells = new ArrayList<>();
    negamax.followLine(chosen.cell(), Math.max(depth, 1), cells);
    List<Move> line = new ArrayList<>(cells.size());
    for (int bit : cells) {
      Cell cell = board.geometry.size.cellAt(bit);
      line.add(mover == Colour.RED ? cell : cell.transposed());
    }
    Colour winner = provenWinner(chosen);
    StopReason limit = budget.stoppedBy();
    StopReason reason =
        winner != null ? StopReason.PROOF : limit != null ? limit : StopReason.DEPTH;
    return new SearchResult(
        line.get(0), line, depth, budget.nodes(), budget.elapsed(), null, winner, reason);
  }
}
