package dev.hexbridge.core.engine;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.paths.VirtualConnection;
import dev.hexbridge.core.search.budget.Budget;
import dev.hexbridge.core.search.proof.Book;
import dev.hexbridge.core.search.proof.Prover;
import dev.hexbridge.core.search.proof.WinProver;
import dev.hexbridge.core.search.proof.WinProver.Win;
import dev.hexbridge.core.tactics.Connections;
import dev.hexbridge.core.tactics.Pairing;
import dev.hexbridge.core.tactics.Segments;
import dev.hexbridge.core.tactics.Survey;
import dev.hexbridge.core.tactics.Tactics;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes the {@link Explanation} of one position, without the pie rule, within a search's budget.
 */
final class Explainer {
  /** A line follows the book only where a search of this many nodes falls short. */
  private static final long NODES_BEFORE_BOOK = 2_000;

  /** Up to this area, a line leaves the pairing once tactics can finish the game. */
  private static final int SMALL_AREA = 121;

  private final Position position;
  private final Book book;
  private final Budget budget;
  private final Supplier<Prover> prover;
  private final Tactics tactics = new Tactics();
  private final Survey survey;

  /** Surveys the position at once, since a search may leave no time for that. */
  Explainer(Position position, Book book, Budget budget, Supplier<Prover> prover) {
    this.position = position;
    this.book = book;
    this.budget = budget;
    this.prover = prover;
    survey = Survey.of(position, tactics, budget::hasRoom);
  }

  /** Returns a winning move that gets on with the chain, given the one that a search found. */
  Cell briskest(Cell found) {
    Win win = prove(position, position.toMove(), 1);
    return win == null ? found : new WinningLine(tactics, budget).briskest(position, win);
  }

  /**
   * Explains a proven win.
   *
   * @param key the winning move, or null if the mover has lost or a chain is complete
   */
  Explanation ofWin(@Nullable Cell key) {
    if (position.connected() != null) {
      return explanation(List.of(), List.of(), List.of());
    }
    Position lost = key == null ? position : position.play(key);
    // Where the carrier takes the whole budget, the line may still be had from the book.
    boolean booked = book.verdict(position) != null;
    List<Cell> carrier = booked ? null : carrier(lost);
    List<Cell> line = line(key);
    List<VirtualConnection> connections = null;
    boolean byTactics = tactics.verdict(position).winner() != null;
    if (!byTactics) {
      connections = Connections.of(lost, key, null);
    }
    if (booked && connections == null) {
      carrier = carrier(lost);
    }
    if (byTactics) {
      connections = Connections.of(lost, key, carrier);
    }
    if (connections != null) {
      carrier = connections.stream().flatMap(link -> link.cells().stream()).toList();
    }
    return explanation(
        line,
        carrier == null ? null : Stream.concat(Stream.ofNullable(key), carrier.stream()).toList(),
        connections);
  }

  /** Returns what holds whoever wins, with a line if there is one. */
  Explanation withOnly(@Nullable List<? extends Move> line) {
    return explanation(line, null, null);
  }

  /** Returns the line of a proven win, with a key as above, or null if the limits run out. */
  @Nullable List<Cell> line(@Nullable Cell key) {
    List<Cell> line = new ArrayList<>();
    Position lost = extended(position, line, key == null ? List.of() : List.of(key));
    Win win = null;
    if (Pairing.verdict(lost) != null) {
      while (win == null && lost.connected() == null) {
        if (!budget.tryNode()) {
          return null;
        }
        win = lost.size().area() <= SMALL_AREA ? prove(lost, 1) : null;
        lost = extended(lost, line, win == null ? KnownLines.pairedExchange(lost) : List.of());
      }
    } else if (book.verdict(lost) != null && prove(lost, NODES_BEFORE_BOOK) == null) {
      lost = extended(lost, line, KnownLines.inBook(lost, book, tactics));
    }
    if (lost.connected() != null) {
      return line;
    }
    win = win != null ? win : prove(lost, WinProver.TO_THE_END);
    List<Cell> rest = win == null ? null : new WinningLine(tactics, budget).from(lost, win);
    return rest == null ? null : Stream.concat(line.stream(), rest.stream()).toList();
  }

  private static Position extended(Position from, List<Cell> line, List<Cell> moves) {
    line.addAll(moves);
    Position reached = from;
    for (Cell move : moves) {
      reached = reached.play(move);
    }
    return reached;
  }

  private @Nullable List<Cell> carrier(Position lost) {
    if (lost.connected() != null) {
      return List.of();
    }
    List<Cell> cells = Pairing.carrier(lost);
    if (cells == null) {
      Win win = prove(lost, WinProver.TO_THE_END);
      cells = win == null ? null : win.carrier();
    }
    return cells == null ? null : new Segments(lost, cells).cells();
  }

  private @Nullable Win prove(Position lost, long nodeLimit) {
    return prove(lost, lost.toMove().opponent(), nodeLimit);
  }

  private @Nullable Win prove(Position reached, Colour winner, long nodeLimit) {
    WinProver wins = prover.get().winsOf(winner);
    return wins == null ? null : wins.prove(reached, reached.emptyCells(), nodeLimit);
  }

  private Explanation explanation(
      @Nullable List<? extends Move> line,
      @Nullable List<Cell> carrier,
      @Nullable List<VirtualConnection> connections) {
    return new Explanation(
        line == null ? null : List.copyOf(line),
        carrier == null ? null : inRowOrder(carrier),
        connections,
        survey.mustplay(),
        inRowOrder(survey.filled().dead()),
        inRowOrder(survey.filled().captured(Colour.RED)),
        inRowOrder(survey.filled().captured(Colour.BLUE)));
  }

  private static List<Cell> inRowOrder(Collection<Cell> cells) {
    return cells.stream().sorted().toList();
  }
}
