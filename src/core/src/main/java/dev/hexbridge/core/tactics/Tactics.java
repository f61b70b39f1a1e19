package dev.hexbridge.core.tactics;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import java.util.List;

/**
 * One answer for a position, from the pairing, virtual connections and inferior cells. An instance
 * is scratch space for one thread, about half a megabyte, and is worth reusing.
 */
public final class Tactics {
  private final BoardWindow window;
  private final StaticAnalysis analysis = new StaticAnalysis();

  /** Makes the scratch space. */
  public Tactics() {
    this(new BoardWindow());
  }

  Tactics(BoardWindow window) {
    this.window = window;
  }

  /**
   * Returns the number of empty cells that are left once the dead, captured and walled-off ones are
   * filled in, on a board of any size. It is 0 if filling in completes a chain.
   */
  public int liveCellCount(Position position) {
    if (!window.loadWhole(position)) {
      return position.size().area() - window.filled().stoneCount();
    }
    analysis.fill(window.board());
    return window.board().connected() != null ? 0 : window.board().cells().count();
  }

  /** Returns the winner if that follows without a search, and the moves worth trying. */
  public Verdict verdict(Position position) {
    Verdict paired = Pairing.verdict(position);
    if (paired != null) {
      return paired;
    }
    Colour mover = position.toMove();
    if (window.loadWhole(position)) {
      Verdict verdict = analyse(position);
      return verdict.winner() != null ? verdict : new Verdict(null, candidates(mover));
    }
    Position filled = window.filled();
    for (Colour attacker : List.of(mover, mover.opponent())) {
      window.loadWindow(filled, attacker, 0);
      Verdict verdict = analyse(position);
      if (verdict.winner() == attacker) {
        return verdict;
      }
    }
    return new Verdict(null, filled.emptyCells());
  }

  private Verdict analyse(Position position) {
    analysis.fill(window.board());
    Colour winner = analysis.winner(window.board(), position.toMove());
    return winner == null
        ? new Verdict(null, List.of())
        : window.won(position, winner, analysis.winningMove());
  }

  private List<Cell> candidates(Colour mover) {
    return window.cells(analysis.candidates(window.board(), mover, analysis.mustplay()));
  }
}
