package dev.hexbridge.core.engine;

import dev.hexbridge.core.board.Action;
import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.engine.Solution.Method;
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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One call to the {@link Solver}: the theorems first, then the book, then a search. */
final class SolverRun {
  private final Game game;
  private final Position position;
  private final Colour mover;
  private final Book book;
  private final Resources resources;
  private final Budget budget;
  private final @Nullable Explainer explainer;
  private @Nullable Prover prover;

  private record Finding(Colour winner, @Nullable Move move, Method method) {
    static @Nullable Finding of(@Nullable Verdict verdict, Method method) {
      return verdict == null || verdict.winner() == null
          ? null
          : new Finding(verdict.winner(), verdict.winningMove(), method);
    }
  }

  SolverRun(Game game, Budget budget, Book book, Resources resources, boolean explains) {
    this.game = game;
    this.position = game.position();
    this.mover = game.toMove();
    this.book = book;
    this.resources = resources;
    this.budget = budget;
    explainer = explains ? new Explainer(position, book, budget, this::prover) : null;
  }

  Solution solve() {
    Finding finding = find();
    if (finding != null) {
      return solution(finding, List.of(), Map.of());
    }
    Map<Cell, Colour> winners = new HashMap<>();
    prover().refutedMoves().forEach(move -> winners.put(move, mover.opponent()));
    return solution(
        null, position.emptyCells().stream().filter(winners::containsKey).toList(), winners);
  }

  private @Nullable Finding find() {
    Finding finding = PieRule.facesSwap(game) ? secondPlayerWins() : known(position);
    return finding != null ? finding : Finding.of(prover().solve(), Method.SEARCH);
  }

  Solution solveAllMoves() {
    Finding finding = PieRule.facesSwap(game) ? secondPlayerWins() : known(position);
    List<Cell> cells = position.emptyCells();
    Map<Cell, Colour> winners = new HashMap<>();
    if (finding != null && (finding.winner != mover || finding.method == Method.CONNECTED)) {
      Colour winner = finding.winner;
      cells.forEach(cell -> winners.put(cell, winner));
      return solution(finding, cells, winners);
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
      Verdict verdict = prover().sortMoves(winners);
      finding = finding != null ? finding : Finding.of(verdict, Method.SEARCH);
    }
    return solution(inferred(finding, cells, winners), cells, winners);
  }

  /** Makes the prover at first use, since its table is dear and a theorem needs none. */
  private Prover prover() {
    if (prover == null) {
      prover = new Prover(position, budget, resources);
    }
    return prover;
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

  /** Chooses the move that a line starts with. Strategy stealing names none. */
  private @Nullable Finding withMove(Explainer explaining, @Nullable Finding finding) {
    if (finding != null && finding.method == Method.SEARCH && finding.move instanceof Cell cell) {
      return new Finding(mover, explaining.briskest(cell), finding.method);
    }
    if (finding == null || finding.method != Method.STRATEGY_STEALING || !lacksMove(finding)) {
      return finding;
    }
    Verdict verdict = prover().solve();
    return new Finding(mover, verdict == null ? null : verdict.winningMove(), finding.method);
  }

  private boolean lacksMove(Finding finding) {
    return finding.winner == mover && finding.move == null && finding.method != Method.CONNECTED;
  }

  private Explanation explanation(Explainer explaining, @Nullable Finding unswapped) {
    if (unswapped == null || lacksMove(unswapped)) {
      return explaining.withOnly(null);
    }
    if (!restsOnSwap(unswapped)) {
      return explaining.ofWin((Cell) unswapped.move);
    }
    return explaining.withOnly(game.canSwap() ? swappedLine(explaining) : openedLine());
  }

  private boolean restsOnSwap(Finding unswapped) {
    if (PieRule.facesSwap(game)) {
      Verdict paired = Pairing.verdict(position);
      return paired == null || paired.winner() == mover;
    }
    return game.canSwap() && unswapped.winner != mover;
  }

  /** After a swap the loser faces the same lost position, mirrored if the pieces were swapped. */
  private @Nullable List<Move> swappedLine(Explainer explaining) {
    List<Cell> line = explaining.line(null);
    boolean mirrored = game.swapMove() == Action.SWAP_PIECES;
    return line == null
        ? null
        : startingWith(game.swapMove(), line.stream().map(c -> mirrored ? c.transposed() : c));
  }

  /** Every first stone loses under the pie rule, and one that is nearly even resists best. */
  private @Nullable List<Move> openedLine() {
    Cell opening = PieRule.modestOpenings(position).getFirst();
    SolverRun opened = new SolverRun(game.play(opening), budget, book, resources, true);
    List<? extends Move> line = opened.lineAfterOpening();
    return line == null ? null : startingWith(opening, line.stream());
  }

  private @Nullable List<? extends Move> lineAfterOpening() {
    Finding finding = find();
    if (finding == null) {
      return null;
    }
    Explainer explaining = Objects.requireNonNull(explainer);
    return restsOnSwap(finding) ? swappedLine(explaining) : explaining.line((Cell) finding.move);
  }

  private static List<Move> startingWith(Move first, Stream<? extends Move> rest) {
    return Stream.concat(Stream.of(first), rest).toList();
  }

  private Solution solution(@Nullable Finding found, List<Cell> cells, Map<Cell, Colour> winners) {
    Finding unswapped = explainer == null ? found : withMove(explainer, found);
    Explanation explanation = explainer == null ? null : explanation(explainer, unswapped);
    Finding finding = withSwap(unswapped);
    boolean explained =
        explanation == null
            || (explanation.line() != null
                && (explanation.carrier() != null || (found != null && restsOnSwap(found))));
    boolean complete = finding != null && winners.size() == cells.size() && explained;
    return new Solution(
        finding == null ? null : finding.winner,
        finding == null ? null : finding.move,
        finding == null ? null : finding.method,
        wonBy(mover, cells, winners),
        wonBy(mover.opponent(), cells, winners),
        wonBy(null, cells, winners),
        explanation,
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
