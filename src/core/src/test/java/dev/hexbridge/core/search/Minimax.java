package dev.hexbridge.core.search;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import java.util.HashMap;
import java.util.Map;

/** Who wins a position with a dozen empty cells at most, by trying everything. */
public final class Minimax {
  private final Map<Position, Colour> winners = new HashMap<>();

  public Colour winner(Position position) {
    Colour winner = winners.getOrDefault(position, position.connected());
    if (winner == null) {
      Colour mover = position.toMove();
      boolean wins =
          position.emptyCells().stream().anyMatch(c -> winner(position.play(c)) == mover);
      winner = wins ? mover : mover.opponent();
      winners.put(position, winner);
    }
    return winner;
  }
}
