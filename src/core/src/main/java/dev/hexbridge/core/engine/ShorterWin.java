package dev.hexbridge.core.engine;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.distances.Distances;
import dev.hexbridge.core.search.budget.Budget;
import dev.hexbridge.core.tactics.Pairing;
import dev.hexbridge.core.tactics.Tactics;
import dev.hexbridge.core.tactics.Verdict;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A proof is content with any winning move. A player would rather get on with the chain. */
final class ShorterWin {
  private ShorterWin() {}

  /** Returns a move that is proven to win and shortens the chain, or else the one given. */
  static Cell instead(Cell winning, Position position, Tactics tactics, Budget budget) {
    Colour mover = position.toMove();
    Distances distances = new Distances(position.size());
    int distance = distances.between(position, mover);
    if (distances.between(position.play(winning), mover) < distance) {
      return winning;
    }
    // The pairing is found again at no cost on every move, so it is not given up for another proof.
    Function<Position, @Nullable Verdict> judge =
        Pairing.verdict(position) != null ? Pairing::verdict : tactics::verdict;
    for (Cell cell : position.emptyCells()) {
      Position next = position.play(cell);
      if (distances.between(next, mover) < distance) {
        if (!budget.tryNode()) {
          break;
        }
        Verdict verdict = judge.apply(next);
        if (verdict != null && verdict.winner() == mover) {
          return cell;
        }
      }
    }
    return winning;
  }
}
