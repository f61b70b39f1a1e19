package dev.hexbridge.core.search.proof;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.search.budget.Budget;
import dev.hexbridge.core.tactics.BoardWindow;
import dev.hexbridge.core.tactics.FilledCells;
import dev.hexbridge.core.tactics.GraphBoard;
import dev.hexbridge.core.tactics.Verdict;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Searches one position for proofs, without the pie rule. Where there are several things to prove,
 * they take turns with a growing node limit, so that a hard one does not hide the easy ones.
 */
public final class Prover {
  private static final long FIRST_NODE_LIMIT = 8;
  private static final long MAX_NODE_LIMIT = 1L << 40;

  /** The windows tried for each colour on a board too large to hold whole. */
  private static final int WINDOWS = 16;

  private final Position position;
  private final Position filled;
  private final FilledCells tiled;
  private final Colour mover;
  private final ParallelDfpn dfpn;
  private final Supplier<BoardWindow> windows;
  private final GraphBoard next = new GraphBoard();
  private final List<Attempt> attempts = new ArrayList<>();
  private final Set<Cell> refuted = new HashSet<>();
  private @Nullable Verdict verdict;

  /** The whole board, or one colour's present window. */
  private static final class Attempt {
    final BoardWindow window;
    final Colour attacker;
    int variant;

    Attempt(BoardWindow window, Colour attacker) {
      this.window = window;
      this.attacker = attacker;
    }
  }

  /** Prepares for a position in which no chain is complete. */
  public Prover(Position position, Budget budget, Resources resources) {
    this(position, budget, resources, ProofObserver.NONE, BoardWindow::new);
  }

  /** Also takes an observer of the proofs, and a source of windows. */
  public Prover(
      Position position,
      Budget budget,
      Resources resources,
      ProofObserver observer,
      Supplier<BoardWindow> windows) {
    this.position = position;
    this.windows = windows;
    mover = position.toMove();
    dfpn = new ParallelDfpn(resources, budget, observer);
    BoardWindow first = windows.get();
    boolean whole = first.loadWhole(position);
    filled = first.filled();
    tiled = first.tiled();
    attempts.add(new Attempt(first, mover));
    if (!whole) {
      attempts.add(new Attempt(windows.get(), mover.opponent()));
      attempts.forEach(attempt -> attempt.window.loadWindow(filled, attempt.attacker, 0));
    }
  }

  /** Returns the winner with a winning move, or null if no proof is found within the limits. */
  public @Nullable Verdict solve() {
    long nodeLimit = attempts.size() == 1 ? MAX_NODE_LIMIT : FIRST_NODE_LIMIT;
    while (!trySolving(nodeLimit) && canGoOn()) {
      nodeLimit = grown(nodeLimit);
    }
    return verdict;
  }

  /** Returns the moves that {@link #solve} proved to lose, where it found no winner. */
  public Set<Cell> refutedMoves() {
    return refuted;
  }

  /**
   * Finds who wins after each move.
   *
   * @param winners by move, the results known already; those found are added
   * @return as {@link #solve}
   */
  public @Nullable Verdict sortMoves(Map<Cell, Colour> winners) {
    List<Cell> open = position.emptyCells();
    open.removeAll(winners.keySet());
    List<Cell> intrusions = new ArrayList<>(open.stream().filter(this::isIntrusion).toList());
    BoardWindow spare = windows.get();
    for (long nodeLimit = FIRST_NODE_LIMIT; !open.isEmpty(); nodeLimit = grown(nodeLimit)) {
      if (verdict == null && !winners.containsValue(mover)) {
        trySolving(nodeLimit * open.size());
      }
      if (verdict != null) {
        boolean won = verdict.winner() == mover;
        (won ? verdict.moves() : open).forEach(move -> winners.put(move, winnerIf(won)));
      }
      for (Attempt attempt : attempts) {
        tryPass(attempt.window, nodeLimit, open, winners);
        for (Cell move : open) {
          if (!winners.containsKey(move) && !dfpn.isOutOfBudget()) {
            tryMove(attempt.window, move, nodeLimit, open, winners);
          }
        }
      }
      for (Cell move : List.copyOf(intrusions)) {
        if (winners.containsKey(move) || tryIntrusion(spare, move, nodeLimit, winners)) {
          intrusions.remove(move);
        }
      }
      open.removeAll(winners.keySet());
      if (!canGoOn() || nodeLimit == MAX_NODE_LIMIT) {
        break;
      }
    }
    return verdict;
  }

  /**
   * Returns a prover of a colour's wins in later positions, on this one's table; or null if every
   * window has failed that colour.
   */
  public @Nullable WinProver winsOf(Colour winner) {
    for (Attempt attempt : attempts) {
      if (attempt.window.proves(winner)) {
        return new WinProver(
            dfpn, windows, winner, attempt.window, position, tiled.captured(winner));
      }
    }
    return null;
  }

  private Colour winnerIf(boolean moverWins) {
    return moverWins ? mover : mover.opponent();
  }

  private static long grown(long nodeLimit) {
    return Math.min(2 * nodeLimit, MAX_NODE_LIMIT);
  }

  private boolean canGoOn() {
    return !attempts.isEmpty() && !dfpn.isOutOfBudget();
  }

  private boolean trySolving(long nodeLimit) {
    for (Attempt attempt : List.copyOf(attempts)) {
      ParallelDfpn.Proof proof = dfpn.solve(attempt.window.board(), mover, nodeLimit);
      if (proof == null) {
        if (attempt.window.proves(mover.opponent())) {
          refuted.addAll(attempt.window.cells(dfpn.refutedMoves()));
        }
        continue;
      }
      if (attempt.window.proves(proof.winner())) {
        verdict = attempt.window.won(position, proof.winner(), proof.move());
        return true;
      }
      if (++attempt.variant == WINDOWS) {
        attempts.remove(attempt);
      } else {
        attempt.window.loadWindow(filled, attempt.attacker, attempt.variant);
      }
    }
    return false;
  }

  /** A stone never hurts its owner, so every move wins if a pass does. */
  private void tryPass(
      BoardWindow window, long nodeLimit, List<Cell> open, Map<Cell, Colour> winners) {
    ParallelDfpn.Proof proof = dfpn.solve(window.board(), mover.opponent(), nodeLimit);
    if (proof != null && window.proves(proof.winner())) {
      if (proof.winner() == mover) {
        open.forEach(move -> winners.put(move, mover));
      } else {
        loseOutside(window, proof, open, winners);
      }
    }
  }

  private void tryMove(
      BoardWindow window, Cell move, long nodeLimit, List<Cell> open, Map<Cell, Colour> winners) {
    if (window.point(move) < 0) {
      return;
    }
    next.copy(window.board());
    next.place(window.point(move), mover);
    ParallelDfpn.Proof proof = dfpn.solve(next, mover.opponent(), nodeLimit);
    if (proof != null && window.proves(proof.winner())) {
      if (proof.winner() == mover) {
        winners.put(move, mover);
      } else {
        loseOutside(window, proof, open, winners);
      }
    }
  }

  /** Tells whether a move is on a cell that was filled in for the opponent, who must answer it. */
  private boolean isIntrusion(Cell move) {
    return filled.stoneAt(move) == mover.opponent();
  }

  /** Searches the position after an intrusion on its own; tells whether that has come to an end. */
  private boolean tryIntrusion(
      BoardWindow window, Cell move, long nodeLimit, Map<Cell, Colour> winners) {
    if (dfpn.isOutOfBudget()) {
      return false;
    }
    boolean whole = window.loadWhole(position.play(move));
    boolean ended = true;
    for (Colour attacker : whole ? List.of(mover) : List.of(mover, mover.opponent())) {
      if (!whole) {
        window.loadWindow(window.filled(), attacker, 0);
      }
      ParallelDfpn.Proof proof = dfpn.solve(window.board(), mover.opponent(), nodeLimit);
      if (proof != null && window.proves(proof.winner())) {
        winners.put(move, proof.winner());
        return true;
      }
      ended &= proof != null;
    }
    return ended;
  }

  private void loseOutside(
      BoardWindow window,
      ParallelDfpn.Proof refutation,
      List<Cell> open,
      Map<Cell, Colour> winners) {
    for (Cell move : open) {
      int point = window.point(move);
      if (point < 0 ? !isIntrusion(move) : !refutation.carrier().has(point)) {
        winners.put(move, refutation.winner());
      }
    }
  }
}
