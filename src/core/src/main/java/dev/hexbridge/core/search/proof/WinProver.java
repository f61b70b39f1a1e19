package dev.hexbridge.core.search.proof;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.tactics.BoardWindow;
import dev.hexbridge.core.tactics.GraphBoard;
import dev.hexbridge.core.tactics.StaticAnalysis;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Proves one colour's win in the positions that follow from one. It plays their stones on the board
 * that a {@link Prover} searched, so that the table and the cached proofs still apply.
 */
public final class WinProver {
  /** A node limit that leaves the search to its budget. */
  public static final long TO_THE_END = Long.MAX_VALUE;

  private final ParallelDfpn dfpn;
  private final Supplier<BoardWindow> windows;
  private final Colour winner;
  private final BoardWindow window;
  private final Position loaded;

  /** The cells that were filled in for the winner before the board was loaded. */
  private final Set<Cell> captured;

  /**
   * A proven win.
   *
   * @param move the winning move, or null if the winner is not to move or any move wins
   * @param carrier empty cells such that the win stands if the loser is given all the others
   * @param work the nodes that the proof took
   * @param sequel the prover for the positions that follow
   */
  public record Win(@Nullable Cell move, List<Cell> carrier, long work, WinProver sequel) {}

  WinProver(
      ParallelDfpn dfpn,
      Supplier<BoardWindow> windows,
      Colour winner,
      BoardWindow window,
      Position loaded,
      Set<Cell> captured) {
    this.dfpn = dfpn;
    this.windows = windows;
    this.winner = winner;
    this.window = window;
    this.loaded = loaded;
    this.captured = captured;
  }

  /**
   * Returns the win in a later position, or null if none is proven within about a number of nodes.
   *
   * @param needed cells that are known to suffice, in case the position must be loaded anew
   */
  public @Nullable Win prove(Position position, List<Cell> needed, long nodeLimit) {
    if (position.connected() == winner) {
      return new Win(null, List.of(), 0, this);
    }
    if (captured.stream().anyMatch(cell -> position.stoneAt(cell) == winner.opponent())) {
      BoardWindow anew = windows.get();
      return anew.loadWhole(BoardWindow.confined(position, winner, needed))
          ? new WinProver(dfpn, windows, winner, anew, position, anew.tiled().captured(winner))
              .search(position, nodeLimit)
          : null;
    }
    return search(position, nodeLimit);
  }

  private @Nullable Win search(Position position, long nodeLimit) {
    GraphBoard board = new GraphBoard();
    board.copy(window.board());
    for (Colour colour : Colour.values()) {
      for (Cell stone : position.stones(colour)) {
        // Any other cell is dead, the loser's already, or holds the winner's own stone.
        if (loaded.isEmpty(stone) && window.point(stone) >= 0 && board.connected() == null) {
          board.place(window.point(stone), colour);
        }
      }
    }
    ParallelDfpn.Proof proof = dfpn.solve(board, position.toMove(), nodeLimit);
    if (proof == null || proof.winner() != winner) {
      return null;
    }
    List<Cell> carrier = new ArrayList<>(window.cells(proof.carrier()));
    captured.stream().filter(position::isEmpty).forEach(carrier::add);
    boolean hasMove = position.toMove() == winner && proof.move() != StaticAnalysis.ANY_MOVE;
    return new Win(hasMove ? window.cell(proof.move()) : null, carrier, proof.work(), this);
  }
}
