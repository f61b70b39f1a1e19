package dev.hexbridge.core.engine;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.search.SearchResult;
import dev.hexbridge.core.search.StopReason;
import dev.hexbridge.core.search.mcts.WinChance;
import dev.hexbridge.core.search.proof.Book;
import dev.hexbridge.core.tactics.Verdict;
import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a first stone is worth, for every level, analysis and review. */
final class PieRule {
  /** The log-odds from which a search is sure enough to overrule the rule of thumb. */
  private static final double SURE = 4;

  /** Short of that, it can take no more than a third off the rule's log-odds. */
  private static final double LEAST_KEPT = 2.0 / 3;

  private PieRule() {}

  /**
   * Opens modestly or swaps, where the rule calls for it, for a level that has no estimate.
   *
   * @param search finds the best stone as if there were no pie rule
   */
  static SearchResult move(Game game, long seed, Supplier<SearchResult> search) {
    Colour mover = game.toMove();
    if (facesSwap(game)) {
      List<Cell> openings = modestOpenings(game.position());
      // Whoever may choose a side can choose the one that wins.
      return decided(
          openings.get(new SplittableRandom(seed).nextInt(openings.size())), mover.opponent());
    }
    if (!game.canSwap()) {
      return search.get();
    }
    WinChance unswapped = withoutSwap(game.position());
    if (unswapped.probability() < 0.5) {
      return decided(game.swapMove(), unswapped.opposite().provenWinner(mover));
    }
    SearchResult stone = search.get();
    return stone.provenWinner() == mover.opponent() ? decided(game.swapMove(), mover) : stone;
  }

  /** Tells whether the mover's stone could be swapped: it is the first, and cannot end the game. */
  static boolean facesSwap(Game game) {
    Size size = game.toMove() == Colour.RED ? game.size() : game.size().transposed();
    return game.opensUnderSwapRule() && size.height() > 1;
  }

  /** Returns the chance of the player who faces one stone and does not swap, with no search. */
  static WinChance withoutSwap(Position opened) {
    Position redOpened = opened.toMove() == Colour.BLUE ? opened : opened.mirrored();
    Size size = redOpened.size();
    if (!size.isSquare()) {
      // The colour with the closer edges wins, whatever the first stone.
      return size.height() < size.width() ? WinChance.LOST : WinChance.WON;
    }
    Verdict verdict = Book.shipped().verdict(redOpened);
    if (verdict != null) {
      return verdict.winner() == Colour.BLUE ? WinChance.WON : WinChance.LOST;
    }
    return WinChance.ofLogOdds(-FirstStones.logOdds(size, redOpened.stones(Colour.RED).getFirst()));
  }

  /** Returns the same chance in the light of a search's estimate, which is least sure just here. */
  static WinChance withoutSwap(Position opened, WinChance estimate) {
    if (estimate.isProven()) {
      return estimate;
    }
    WinChance known = withoutSwap(opened);
    if (known.isProven()) {
      return known;
    }
    double side = Math.signum(known.logOdds());
    double rule = side * known.logOdds();
    double search = side * estimate.logOdds();
    return search <= -SURE
        ? estimate
        : WinChance.ofLogOdds(side * Math.max(LEAST_KEPT * rule, (rule + search) / 2));
  }

  /** Lists first moves that are nearly, but not quite, worth swapping. */
  static List<Cell> modestOpenings(Position empty) {
    Size size = empty.size();
    List<Cell> modest =
        Stream.of(new Cell(0, 1), new Cell(0, 2), new Cell(1, 1), new Cell(2, 1))
            .map(cell -> empty.toMove() == Colour.RED ? cell : cell.transposed())
            .filter(
                cell -> size.contains(cell) && withoutSwap(empty.play(cell)).probability() > 0.5)
            .flatMap(cell -> Stream.of(cell, size.halfTurn(cell)))
            .toList();
    return modest.isEmpty() ? List.of(new Cell(0, 0)) : modest;
  }

  private static SearchResult decided(Move move, @Nullable Colour provenWinner) {
    StopReason reason = provenWinner == null ? StopReason.DEPTH : StopReason.PROOF;
    return new SearchResult(move, List.of(move), 0, 0, Duration.ZERO, null, provenWinner, reason);
  }
}
