package dev.hexbridge.core.tactics;

import static dev.hexbridge.core.tactics.Points.COUNT;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import java.util.ArrayList;
import java.util.List;

/**
 * One answer for a position, from the pairing, virtual connections and inferior cells. An instance
 * is scratch space for one thread, about half a megabyte, and is worth reusing.
 */
public final class Tactics {
  private final Scope scope = new Scope();
  private final Deduction deduction = new Deduction();

  /** Returns the winner if that follows without a search, and the moves worth trying. */
  public Verdict verdict(Position position) {
    Verdict paired = Pairing.verdict(position);
    if (paired != null) {
      return paired;
    }
    Colour mover = position.toMove();
    if (scope.loadWhole(position)) {
      Verdict verdict = deduce(position);
      return verdict.winner() != null ? verdict : new Verdict(null, candidates(mover));
    }
    for (Colour attacker : List.of(mover, mover.opponent())) {
      scope.loadWindow(position, attacker, 0);
      Verdict verdict = deduce(position);
      if (verdict.winner() == attacker) {
        return verdict;
      }
    }
    return new Verdict(null, position.emptyCells());
  }

  private Verdict deduce(Position position) {
    deduction.fill(scope.board());
    Colour winner = deduction.winner(scope.board(), position.toMove());
    return winner == null
        ? new Verdict(null, List.of())
        : scope.won(position, winner, deduction.winningMove());
  }

  private List<Cell> candidates(Colour mover) {
    PointSet points = deduction.candidates(scope.board(), mover, deduction.mustplay());
    List<Cell> cells = new ArrayList<>(points.count());
    for (int point = points.first(); point < COUNT; point = points.after(point)) {
      cells.add(scope.cell(point));
    }
    return cells;
  }
}
