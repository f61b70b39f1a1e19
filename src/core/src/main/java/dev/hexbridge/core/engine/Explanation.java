package dev.hexbridge.core.engine;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.paths.VirtualConnection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Why a position is won. All of it is proven; what was not is null. Cells are in row order.
 *
 * @param line the moves to the winner's finished chain, the mover's first, with stubborn defence;
 *     under the pie rule it may hold a swap
 * @param carrier the empty cells that the win needs: it stands if the loser is given all the
 *     others. Also null where the win rests on a swap.
 * @param connections the winner's, from the top or left edge to the other, with no cell in two of
 *     them; null unless tactics alone decide
 * @param mustplay the cells outside which a stone of the mover loses at once: every empty cell
 *     where no threat is seen, and none if the mover has lost by tactics
 * @param dead the empty cells whose colour cannot matter, once the captured ones are filled in
 * @param capturedByRed the empty cells that red may count as its own
 * @param capturedByBlue the same for blue
 */
public record Explanation(
    @Nullable List<Move> line,
    @Nullable List<Cell> carrier,
    @Nullable List<VirtualConnection> connections,
    List<Cell> mustplay,
    List<Cell> dead,
    List<Cell> capturedByRed,
    List<Cell> capturedByBlue) {

  /** Copies the lists. */
  public Explanation {
    line = line == null ? null : List.copyOf(line);
    carrier = carrier == null ? null : List.copyOf(carrier);
    connections = connections == null ? null : List.copyOf(connections);
    mustplay = List.copyOf(mustplay);
    dead = List.copyOf(dead);
    capturedByRed = List.copyOf(capturedByRed);
    capturedByBlue = List.copyOf(capturedByBlue);
  }
}
