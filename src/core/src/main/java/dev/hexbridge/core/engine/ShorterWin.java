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
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A proof is content with any winning move. A player would rather get on with the chain. */
final class ShorterWin {
  private ShorterWin() {}

  /** Returns a move that is proven to win and shortens the chain, or else the one given. */
  static Cell instead(Cell winning, Position position, Tactics tactics, Budget budget) {
    // The pairing is found again at no cost on every move, so it is not given up for another proof.
    Function<Position, @Nullable Verdict> judge =
        Pairing.verdict(position) != null ? Pairing::verdict : tactics::verdict;
    return instead(
        winning,
        position,
        next -> {
          Verdict verdict = budget.tryNode() ? judge.apply(next) : null;
          return verdict != null && verdict.winner() == position.toMove();
        });
  }

  /** The same, with any test of whether the position after a move is proven to be won. */
  static Cell instead(Cell winning, Position position, Predicate<Position> isWon) {
    Colour mover = position.toMove();
    Distances distances = new Distances(position.size());
    int distance = distances.between(position, mover);
    if (distances.between(position.play(winning), mover) < distance) {
      return winning;
    }
    for (Cell cell : position.emptyCells()) {
      Position next = position.play(cell);
      if (distances.between(next, mover) < distance && isWon.test(next)) {
        return cell;
      }
    }
    return winning;
  }
}
