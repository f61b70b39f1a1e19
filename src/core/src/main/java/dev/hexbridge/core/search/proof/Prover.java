package dev.hexbridge.core.search.proof;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.search.Budget;
import dev.hexbridge.core.tactics.Board;
import dev.hexbridge.core.tactics.Scope;
import dev.hexbridge.core.tactics.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Searches one position for proofs, without the pie rule. Where there are several things to prove,
 * they take turns with a growing allowance, so that a hard one does not hide the easy ones.
 */
public final class Prover {
  private static final long FIRST_ALLOWANCE = 8;
  private static final long MAX_ALLOWANCE = 1L << 40;

  /** The windows tried for each colour on a board too large to hold whole. */
  private static final int WINDOWS = 16;

  private final Position position;
  private final Colour mover;
  private final Crew crew;
  private final Board next = new Board();
  private final List<Attempt> attempts = new ArrayList<>();
  private @Nullable Verdict verdict;

  /** The whole board, or one colour's present window. */
  private static final class Attempt {
    final Scope scope = new Scope();
    Colour attacker;
    int window;

    Attempt(Colour attacker) {
      this.attacker = attacker;
    }
  }

  /** Prepares for a position in which no chain is complete. */
  public Prover(Position position, Budget budget, Resources resources) {
    this(position, budget, resources, (board, colour, node) -> {});
  }

  Prover(Position position, Budget budget, Resources resources, Dfpn.Observer observer) {
    this.position = position;
    mover = position.toMove();
    crew = new Crew(resources, budget, observer);
    attempts.add(new Attempt(mover));
    if (!attempts.get(0).scope.loadWhole(position)) {
      attempts.add(new Attempt(mover.opponent()));
      attempts.forEach(attempt -> attempt.scope.loadWindow(position, attempt.attacker, 0));
    }
  }

  /** Returns the winner with a winning move, or null if no proof is found within the limits. */
  public @Nullable Verdict solve() {
    long allowance = attempts.size() == 1 ? MAX_ALLOWANCE : FIRST_ALLOWANCE;
    while (!trySolving(allowance) && canGoOn()) {
      allowance = grown(allowance);
    }
    return verdict;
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
    for (long allowance = FIRST_ALLOWANCE; !open.isEmpty(); allowance = grown(allowance)) {
      if (verdict == null && !winners.containsValue(mover)) {
        trySolving(allowance * open.size());
      }
      if (verdict != null) {
        boolean won = verdict.winner() == mover;
        (won ? verdict.moves() : open).forEach(move -> winners.put(move, winnerIf(won)));
      }
      for (Attempt attempt : attempts) {
        tryPass(attempt.scope, allowance, open, winners);
        for (Cell move : open) {
          if (!winners.containsKey(move) && !crew.isSpent()) {
            tryMove(attempt.scope, move, allowance, open, winners);
          }
        }
      }
      open.removeAll(winners.keySet());
      if (!canGoOn() || allowance == MAX_ALLOWANCE) {
        break;
      }
    }
    return verdict;
  }

  private Colour winnerIf(boolean moverWins) {
    return moverWins ? mover : mover.opponent();
  }

  private static long grown(long allowance) {
    return Math.min(2 * allowance, MAX_ALLOWANCE);
  }

  private boolean canGoOn() {
    return !attempts.isEmpty() && !crew.isSpent();
  }

  private boolean trySolving(long allowance) {
    for (Attempt attempt : List.copyOf(attempts)) {
      Crew.Proof proof = crew.solve(attempt.scope.board(), mover, allowance);
      if (proof == null) {
        continue;
      }
      if (attempt.scope.proves(proof.winner())) {
        verdict = attempt.scope.won(position, proof.winner(), proof.move());
        return true;
      }
      if (++attempt.window == WINDOWS) {
        attempts.remove(attempt);
      } else {
        attempt.scope.loadWindow(position, attempt.attacker, attempt.window);
      }
    }
    return false;
  }

  /** A stone never hurts its owner, so every move wins if a pass does. */
  private void tryPass(Scope scope, long allowance, List<Cell> open, Map<Cell, Colour> winners) {
    Crew.Proof proof = crew.solve(scope.board(), mover.opponent(), allowance);
    if (proof != null && scope.proves(proof.winner())) {
      if (proof.winner() == mover) {
        open.forEach(move -> winners.put(move, mover));
      } else {
        loseOutside(scope, proof, open, winners);
      }
    }
  }

  private void tryMove(
      Scope scope, Cell move, long allowance, List<Cell> open, Map<Cell, Colour> winners) {
    if (scope.point(move) < 0) {
      return;
    }
    next.copy(scope.board());
    next.place(scope.point(move), mover);
    Crew.Proof proof = crew.solve(next, mover.opponent(), allowance);
    if (proof != null && scope.proves(proof.winner())) {
      if (proof.winner() == mover) {
        winners.put(move, mover);
      } else {
        loseOutside(scope, proof, open, winners);
      }
    }
  }

  private void loseOutside(
      Scope scope, Crew.Proof refutation, List<Cell> open, Map<Cell, Colour> winners) {
    for (Cell move : open) {
      int point = scope.point(move);
      if (point < 0 || !refutation.carrier().has(point)) {
        winners.put(move, refutation.winner());
      }
    }
  }
}
