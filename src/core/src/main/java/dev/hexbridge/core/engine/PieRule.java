package dev.hexbridge.core.engine;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.search.SearchResult;
import dev.hexbridge.core.search.StopReason;
import dev.hexbridge.core.search.proof.Book;
import dev.hexbridge.core.tactics.Verdict;
import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The first two moves under the pie rule, chosen without a search. */
final class PieRule {
  private PieRule() {}

  /**
   * Opens modestly or swaps, where the rule calls for it.
   *
   * @param search finds the best stone as if there were no pie rule
   */
  static SearchResult move(Game game, long seed, Supplier<SearchResult> search) {
    Colour mover = game.toMove();
    if (facesSwap(game)) {
      List<Cell> openings = modestOpenings(moversSize(game));
      Cell opening = openings.get(new SplittableRandom(seed).nextInt(openings.size()));
      // Whoever may choose a side can choose the one that wins.
      return decided(mover == Colour.RED ? opening : opening.transposed(), mover.opponent());
    }
    if (!game.canSwap()) {
      return search.get();
    }
    Position redOpened = mover == Colour.BLUE ? game.position() : game.position().mirrored();
    Size size = redOpened.size();
    Cell first = redOpened.stones(Colour.RED).get(0);
    if (favoursRed(size, first)) {
      return decided(game.swapMove(), provenWinner(size, first) == null ? null : mover);
    }
    SearchResult stone = search.get();
    return stone.provenWinner() == mover.opponent() ? decided(game.swapMove(), mover) : stone;
  }

  /** Tells whether the mover's stone could be swapped: it is the first, and cannot end the game. */
  static boolean facesSwap(Game game) {
    return game.opensUnderSwapRule() && moversSize(game).height() > 1;
  }

  /** Returns the board's size as if the mover were red. */
  private static Size moversSize(Game game) {
    return game.toMove() == Colour.RED ? game.size() : game.size().transposed();
  }

  /** Tells whether red would rather keep its colour after a first stone. */
  private static boolean favoursRed(Size size, Cell stone) {
    Colour winner = provenWinner(size, stone);
    if (winner != null) {
      return winner == Colour.RED;
    }
    int side = size.width();
    Cell upper = 2 * stone.row() < side ? stone : size.halfTurn(stone);
    // A stone near red's own edge does little, unless it is also near an obtuse corner.
    int fromRight = side - 1 - upper.column();
    return switch (upper.row()) {
      case 0 -> fromRight == 0;
      case 1 -> fromRight <= 1;
      case 2 -> upper.column() > 0;
      default -> true;
    };
  }

  /** Returns who wins after red's first stone if there is no swap, or null if that is not known. */
  private static @Nullable Colour provenWinner(Size size, Cell stone) {
    if (!size.isSquare()) {
      // The colour with the closer edges wins, whatever the first stone.
      return size.height() < size.width() ? Colour.RED : Colour.BLUE;
    }
    Verdict verdict = Book.shipped().verdict(Position.empty(size).play(stone));
    return verdict == null ? null : verdict.winner();
  }

  /** Lists cells that are nearly, but not quite, worth swapping. */
  private static List<Cell> modestOpenings(Size size) {
    List<Cell> modest =
        Stream.of(new Cell(0, 1), new Cell(0, 2), new Cell(1, 1), new Cell(2, 1))
            .filter(cell -> size.contains(cell) && !favoursRed(size, cell))
            .flatMap(cell -> Stream.of(cell, size.halfTurn(cell)))
            .toList();
    return modest.isEmpty() ? List.of(new Cell(0, 0)) : modest;
  }

  private static SearchResult decided(Move move, @Nullable Colour provenWinner) {
    StopReason reason = provenWinner == null ? StopReason.DEPTH : StopReason.PROOF;
    return new SearchResult(move, List.of(move), 0, 0, Duration.ZERO, null, provenWinner, reason);
  }
}
