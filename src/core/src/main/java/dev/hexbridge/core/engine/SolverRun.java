package dev.hexbridge.core.engine;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.engine.Solution.Method;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.StopReason;
import dev.hexbridge.core.search.budget.Budget;
import dev.hexbridge.core.search.proof.Book;
import dev.hexbridge.core.search.proof.Prover;
import dev.hexbridge.core.search.proof.Resources;
import dev.hexbridge.core.tactics.Pairing;
import dev.hexbridge.core.tactics.Verdict;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One call to the {@link Solver}: the theorems first, then the book, then a search. */
final class SolverRun {
  private final Game game;
  private final Position position;
  private final Colour mover;
  private final Book book;
  private final Resources resources;
  private final Budget budget;

  private record Finding(Colour winner, @Nullable Move move, Method method) {
    static @Nullable Finding of(@Nullable Verdict verdict, Method method) {
      return verdict == null || verdict.winner() == null
          ? null
          : new Finding(verdict.winner(), verdict.winningMove(), method);
    }
  }

  SolverRun(Game game, Limits limits, Book book, Resources resources) {
    this.game = game;
    this.position = game.position();
    this.mover = game.toMove();
    this.book = book;
    this.resources = resources;
    this.budget = new Budget(limits, 1);
  }

  Solution solve() {
    Finding finding = PieRule.facesSwap(game) ? secondPlayerWins() : known(position);
    if (finding == null) {
      finding = Finding.of(new Prover(position, budget, resources).solve(), Method.SEARCH);
    }
    return solution(withSwap(finding), List.of(), Map.of());
  }

  Solution solveAllMoves() {
    Finding finding = PieRule.facesSwap(game) ? secondPlayerWins() : known(position);
    List<Cell> cells = position.emptyCells();
    Map<Cell, Colour> winners = new HashMap<>();
    if (finding != null && (finding.winner != mover || finding.method == Method.CONNECTED)) {
      Colour winner = finding.winner;
      cells.forEach(cell -> winners.put(cell, winner));
      return solution(withSwap(finding), cells, winners);
    }
    if (finding != null && finding.move instanceof Cell cell) {
      winners.put(cell, mover);
    }
    for (Cell cell : cells) {
      Finding after = budget.hasRoom() ? known(position.play(cell)) : null;
      if (after != null) {
        winners.put(cell, after.winner);
        if (finding == null && after.winner == mover) {
          finding = new Finding(mover, cell, searchUnlessKnown(after.method));
        }
      }
    }
    if (winners.size() < cells.size()) {
      Verdict verdict = new Prover(position, budget, resources).sortMoves(winners);
      finding = finding != null ? finding : Finding.of(verdict, Method.SEARCH);
    }
    return solution(withSwap(inferred(finding, cells, winners)), cells, winners);
  }

  private static Method searchUnlessKnown(Method method) {
    return method == Method.CONNECTED ? Method.SEARCH : method;
  }

  /** Completes a finding from the results of the moves. */
  private @Nullable Finding inferred(
      @Nullable Finding finding, List<Cell> cells, Map<Cell, Colour> winners) {
    if (finding != null && (finding.move != null || finding.winner != mover)) {
      return finding;
    }
    for (Cell cell : cells) {
      if (winners.get(cell) == mover) {
        return new Finding(mover, cell, finding == null ? Method.SEARCH : finding.method);
      }
    }
    boolean allLose = winners.size() == cells.size();
    return allLose ? new Finding(mover.opponent(), null, Method.SEARCH) : finding;
  }

  /** Returns what needs no search, without the pie rule. */
  private @Nullable Finding known(Position asked) {
    Colour connected = asked.connected();
    if (connected != null) {
      return new Finding(connected, null, Method.CONNECTED);
    }
    Finding paired = Finding.of(Pairing.verdict(asked), Method.PAIRING);
    if (paired != null) {
      return paired;
    }
    Verdict booked = book.verdict(asked);
    if (asked.stoneCount() == 0 && asked.size().isSquare()) {
      Cell move = booked == null ? null : booked.winningMove();
      return new Finding(asked.toMove(), move, Method.STRATEGY_STEALING);
    }
    return Finding.of(booked, Method.BOOK);
  }

  private Finding secondPlayerWins() {
    return new Finding(mover.opponent(), null, Method.STRATEGY_STEALING);
  }

  /** A player who may swap can take whichever side wins, even if it is not known which. */
  private @Nullable Finding withSwap(@Nullable Finding finding) {
    if (!game.canSwap() || (finding != null && finding.winner == mover)) {
      return finding;
    }
    return finding == null
        ? new Finding(mover, null, Method.STRATEGY_STEALING)
        : new Finding(mover, game.swapMove(), finding.method);
  }

  private Solution solution(
      @Nullable Finding finding, List<Cell> cells, Map<Cell, Colour> winners) {
    boolean complete = finding != null && winners.size() == cells.size();
    return new Solution(
        finding == null ? null : finding.winner,
        finding == null ? null : finding.move,
        finding == null ? null : finding.method,
        wonBy(mover, cells, winners),
        wonBy(mover.opponent(), cells, winners),
        wonBy(null, cells, winners),
        budget.nodes(),
        budget.elapsed(),
        complete
            ? StopReason.PROOF
            : Objects.requireNonNullElse(budget.stoppedBy(), StopReason.DEPTH));
  }

  private static List<Cell> wonBy(
      @Nullable Colour winner, List<Cell> cells, Map<Cell, Colour> winners) {
    return cells.stream().filter(cell -> winners.get(cell) == winner).toList();
  }
}
