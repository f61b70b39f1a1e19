package dev.hexbridge.core.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.paths.VirtualConnection;
import dev.hexbridge.core.paths.VirtualConnection.Border;
import dev.hexbridge.core.paths.VirtualConnection.End;
import dev.hexbridge.core.paths.VirtualConnection.Stone;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Holds an explanation to all that it promises, given a judge of who wins a position. */
final class ExplanationCheck {
  private static final int MOST_LINK_CELLS = 11;

  private final Position position;
  private final Explanation why;
  private final Function<Position, Colour> judge;
  private final Colour winner;

  ExplanationCheck(Position position, Explanation why, Function<Position, Colour> judge) {
    this.position = position;
    this.why = why;
    this.judge = judge;
    winner = judge.apply(position);
  }

  void all() {
    cells();
    carrier();
    line();
    connections();
  }

  void cells() {
    for (Cell move : position.emptyCells()) {
      if (!why.mustplay().contains(move)) {
        assertWinner(position.play(move), position.toMove().opponent());
      }
    }
    Position filled = given(position, why.capturedByRed(), Colour.RED);
    assertWinner(filled, winner);
    assertWinner(given(position, why.capturedByBlue(), Colour.BLUE), winner);
    filled = given(filled, why.capturedByBlue(), Colour.BLUE);
    for (Colour colour : Colour.values()) {
      assertWinner(given(position, why.dead(), colour), winner);
      assertWinner(given(filled, why.dead(), colour), winner);
      Position turned = position.withToMove(colour);
      assertWinner(filled.withToMove(colour), judge.apply(turned));
    }
  }

  void carrier() {
    List<Cell> others = position.emptyCells();
    assertThat(why.carrier()).as("%s", position).isNotNull().doesNotHaveDuplicates();
    assertThat(others.containsAll(why.carrier())).isTrue();
    others.removeAll(why.carrier());
    assertWinner(given(position, others, winner.opponent()), winner);
  }

  void line() {
    assertThat(why.line()).as("%s", position).isNotNull();
    Position reached = position;
    for (Move move : why.line()) {
      assertThat(reached.connected()).isNull();
      reached = reached.play((Cell) move);
      assertWinner(reached, winner);
    }
    assertThat(reached.connected()).isEqualTo(winner);
  }

  void connections() {
    if (why.connections() == null) {
      return;
    }
    List<Cell> used = new ArrayList<>();
    Position keyed = position;
    for (VirtualConnection link : why.connections()) {
      used.addAll(link.cells());
      Position needed = link.key() == null ? position : position.play(link.key());
      keyed = link.key() == null ? keyed : needed;
      assertThat(link.cells()).allMatch(needed::isEmpty);
      if (link.cells().size() <= MOST_LINK_CELLS) {
        assertThat(holds(link, needed, false, new HashMap<>()))
            .as("%s %s", position, link)
            .isTrue();
      }
    }
    assertThat(used).doesNotHaveDuplicates();
    assertThat(why.carrier().containsAll(used)).isTrue();
    End reached = winner == Colour.RED ? Border.TOP : Border.LEFT;
    for (VirtualConnection link : why.connections()) {
      assertThat(joined(keyed, reached, link.from())).as("%s %s", position, link).isTrue();
      reached = link.to();
    }
    assertThat(joined(keyed, reached, winner == Colour.RED ? Border.BOTTOM : Border.RIGHT))
        .as("%s %s", position, why.connections())
        .isTrue();
  }

  private boolean holds(
      VirtualConnection link, Position now, boolean winnerMoves, Map<Position, Boolean> known) {
    Boolean result = known.get(now);
    if (result == null) {
      List<Cell> open = link.cells().stream().filter(now::isEmpty).toList();
      Stream<Position> next =
          open.stream().map(cell -> now.with(cell, winnerMoves ? winner : winner.opponent()));
      result =
          joined(now, link.from(), link.to())
              || (joined(given(now, open, winner), link.from(), link.to())
                  && (winnerMoves
                      ? next.anyMatch(after -> holds(link, after, false, known))
                      : next.allMatch(after -> holds(link, after, true, known))));
      known.put(now, result);
    }
    return result;
  }

  private boolean joined(Position now, End from, End to) {
    Set<End> seen = new HashSet<>(Set.of(from));
    for (Deque<End> open = new ArrayDeque<>(seen); !open.isEmpty(); ) {
      for (End next : touching(now.size(), open.pop())) {
        if (!(next instanceof Stone stone && now.stoneAt(stone.cell()) != winner)
            && seen.add(next)) {
          open.push(next);
        }
      }
    }
    return seen.contains(to)
        && !(from instanceof Stone stone && now.stoneAt(stone.cell()) != winner);
  }

  private List<End> touching(Size size, End end) {
    List<End> ends = new ArrayList<>();
    if (end instanceof Stone stone) {
      size.neighbours(stone.cell()).forEach(cell -> ends.add(new Stone(cell)));
      Stream.of(Border.values()).filter(edge -> isOn(size, stone.cell(), edge)).forEach(ends::add);
    } else {
      size.cells().stream()
          .filter(cell -> isOn(size, cell, (Border) end))
          .forEach(cell -> ends.add(new Stone(cell)));
    }
    return ends;
  }

  private boolean isOn(Size size, Cell cell, Border edge) {
    return switch (edge) {
      case TOP -> winner == Colour.RED && cell.row() == 0;
      case BOTTOM -> winner == Colour.RED && cell.row() == size.height() - 1;
      case LEFT -> winner == Colour.BLUE && cell.column() == 0;
      case RIGHT -> winner == Colour.BLUE && cell.column() == size.width() - 1;
    };
  }

  private void assertWinner(Position variation, Colour expected) {
    assertThat(judge.apply(variation)).as("%s from %s", variation, position).isEqualTo(expected);
  }

  static Position given(Position position, List<Cell> cells, Colour colour) {
    Position filled = position;
    for (Cell cell : cells) {
      assertThat(filled.isEmpty(cell)).isTrue();
      filled = filled.with(cell, colour);
    }
    return filled;
  }
}
