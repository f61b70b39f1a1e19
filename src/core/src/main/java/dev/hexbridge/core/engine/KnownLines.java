package dev.hexbridge.core.engine;

import static java.util.Objects.requireNonNull;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.distances.Distances;
import dev.hexbridge.core.search.proof.Book;
import dev.hexbridge.core.tactics.Pairing;
import dev.hexbridge.core.tactics.Tactics;
import dev.hexbridge.core.tactics.Verdict;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * The play from a lost position that takes no search. Each line is made of the loser's move and the
 * winner's answer, in turn.
 */
final class KnownLines {
  private KnownLines() {}

  /** Returns the book's longest line. It goes deepest where the proof was dearest. */
  static List<Cell> inBook(Position lost, Book book, Tactics tactics) {
    List<Cell> longest = List.of();
    if (book.verdict(lost) == null) {
      return longest;
    }
    for (Cell defence : tactics.verdict(lost).moves()) {
      Verdict verdict = book.verdict(lost.play(defence));
      Cell answer = verdict == null ? null : verdict.winningMove();
      if (answer != null) {
        List<Cell> rest = inBook(lost.play(defence).play(answer), book, tactics);
        if (rest.size() + 2 > longest.size()) {
          longest = Stream.concat(Stream.of(defence, answer), rest.stream()).toList();
        }
      }
    }
    return longest;
  }

  /** Returns the block of the winner's shortest chain that delays it most, and its paired cell. */
  static List<Cell> pairedExchange(Position lost) {
    Colour winner = lost.toMove().opponent();
    Distances distances = new Distances(lost.size());
    record Exchange(Cell block, Cell answer, int winnersDistance, int losersDistance) {}
    Exchange best =
        distances.path(lost, winner).stream()
            .filter(lost::isEmpty)
            .map(block -> {
              Position blocked = lost.play(block);
              Cell answer = requireNonNull(requireNonNull(Pairing.verdict(blocked)).winningMove());
              Position next = blocked.play(answer);
              return new Exchange(
                  block,
                  answer,
                  distances.between(next, winner),
                  distances.between(next, lost.toMove()));
            })
            .max(
                Comparator.comparingInt(Exchange::winnersDistance)
                    .thenComparingInt(exchange -> -exchange.losersDistance()))
            .orElseThrow();
    return List.of(best.block(), best.answer());
  }
}
