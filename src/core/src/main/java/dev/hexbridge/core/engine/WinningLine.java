package dev.hexbridge.core.engine;

import static java.util.Objects.requireNonNull;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.distances.Distances;
import dev.hexbridge.core.search.budget.Budget;
import dev.hexbridge.core.search.proof.WinProver;
import dev.hexbridge.core.search.proof.WinProver.Win;
import dev.hexbridge.core.tactics.BoardWindow;
import dev.hexbridge.core.tactics.Segments;
import dev.hexbridge.core.tactics.Tactics;
import dev.hexbridge.core.tactics.Verdict;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Plays a searched win out to the chain: the loser stubbornly, and the winner briskly. */
final class WinningLine {
  /** The new nodes spent on judging a defence. What the table holds is free. */
  private static final long GLANCE = 4;

  private static final Comparator<Choice> BY_RESISTANCE =
      Comparator.comparingLong(Choice::work)
          .thenComparingInt(Choice::distance)
          .thenComparingInt(Choice::carrierSize);

  /** The shortest chain may lie beyond a long ladder, but no win outlasts its carrier. */
  private static final Comparator<Choice> BY_DELAY =
      Comparator.comparingInt(Choice::carrierSize).thenComparingInt(Choice::distance);

  private final Tactics tactics;
  private final Budget budget;

  /** A move, the nodes that its proof took, and the stones and cells that the win still needs. */
  private record Choice(Cell move, long work, int distance, int carrierSize) {
    static Choice of(Cell move, long work, Position lost, Win win) {
      if (lost.connected() != null) {
        return new Choice(move, work, 0, 0);
      }
      Colour winner = lost.toMove().opponent();
      List<Cell> carrier = new Segments(lost, win.carrier()).cells();
      Position confined = BoardWindow.confined(lost, winner, carrier);
      return new Choice(
          move, work, new Distances(lost.size()).between(confined, winner), carrier.size());
    }
  }

  WinningLine(Tactics tactics, Budget budget) {
    this.tactics = tactics;
    this.budget = budget;
  }

  /** Returns the line from a position that the mover has lost, or null if the limits run out. */
  @Nullable List<Cell> from(Position lost, Win proof) {
    List<Cell> line = new ArrayList<>();
    Position position = lost;
    Win win = proof;
    while (position.connected() == null) {
      Cell defence = mostStubborn(position, win);
      if (defence == null) {
        return null;
      }
      position = position.play(defence);
      Win answer = after(win, position, WinProver.TO_THE_END);
      if (answer == null) {
        return null;
      }
      Cell move = briskest(position, answer);
      position = position.play(move);
      win = after(answer, position, WinProver.TO_THE_END);
      if (win == null) {
        return null;
      }
      line.addAll(List.of(defence, move));
    }
    return line;
  }

  private static @Nullable Win after(Win earlier, Position position, long nodeLimit) {
    return earlier.sequel().prove(position, earlier.carrier(), nodeLimit);
  }

  private @Nullable Cell mostStubborn(Position position, Win win) {
    List<Cell> carrier = new Segments(position, win.carrier()).cells();
    // An inferior move may cost a search too, but only puts off the real fight.
    List<Cell> serious =
        tactics.verdict(position).moves().stream().filter(carrier::contains).toList();
    List<Choice> defences = new ArrayList<>();
    for (Cell move : serious.isEmpty() ? carrier : serious) {
      if (!budget.hasRoom()) {
        return null;
      }
      defences.add(answered(move, position.play(move), win));
    }
    return Collections.max(defences, BY_RESISTANCE).move();
  }

  /** Judges a defence by what is left after its answer. One that a glance cannot beat is dear. */
  private static Choice answered(Cell defence, Position defended, Win earlier) {
    Win answer = after(earlier, defended, GLANCE);
    if (answer == null) {
      return new Choice(defence, GLANCE + 1, 0, 0);
    }
    Position lost = defended.play(winningMove(defended, answer));
    Win win = after(answer, lost, GLANCE);
    return win == null
        ? new Choice(defence, Math.max(answer.work(), GLANCE + 1), 0, 0)
        : Choice.of(defence, answer.work(), lost, win);
  }

  /** Returns the proof's move, or one on a shortest chain that is as sure and ends it sooner. */
  Cell briskest(Position won, Win proof) {
    Cell proven = winningMove(won, proof);
    Distances distances = new Distances(won.size());
    int distance = distances.between(won, won.toMove());
    List<Choice> wins = new ArrayList<>();
    for (Cell move : won.emptyCells()) {
      Position lost = won.play(move);
      boolean isProven = move.equals(proven);
      if (isProven || (distances.between(lost, won.toMove()) < distance && budget.hasRoom())) {
        Win win = after(proof, lost, isProven ? GLANCE : 1);
        if (win != null) {
          wins.add(Choice.of(move, win.work(), lost, win));
        }
      }
    }
    return wins.isEmpty() ? proven : Collections.min(wins, BY_DELAY).move();
  }

  private static Cell winningMove(Position won, Win win) {
    return requireNonNull(Verdict.won(won, won.toMove(), win.move()).winningMove());
  }
}
