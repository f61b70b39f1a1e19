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
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Plays a searched win out to the chain: the loser stubbornly, and the winner briskly. */
final class WinningLine {
  /** The new nodes spent on judging one move. What the table holds is free. */
  private static final long GLANCE = 4;

  private static final Comparator<Defence> BY_RESISTANCE =
      Comparator.comparingLong(Defence::work)
          .thenComparingInt(Defence::distance)
          .thenComparingInt(Defence::carrierSize);

  private final Tactics tactics;
  private final Budget budget;

  /** A move of the loser, and what the winner then needs: nodes, stones and room. */
  private record Defence(Cell move, long work, int distance, int carrierSize) {}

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
    Defence best = null;
    for (Cell move : serious.isEmpty() ? carrier : serious) {
      if (!budget.hasRoom()) {
        return null;
      }
      Defence defence = judged(move, position.play(move), win);
      best = best == null || BY_RESISTANCE.compare(defence, best) > 0 ? defence : best;
    }
    return requireNonNull(best).move();
  }

  private static Defence judged(Cell move, Position defended, Win earlier) {
    Colour winner = defended.toMove();
    Win win = after(earlier, defended, GLANCE);
    List<Cell> carrier = (win == null ? earlier : win).carrier();
    int distance =
        new Distances(defended.size())
            .between(BoardWindow.confined(defended, winner, carrier), winner);
    return new Defence(move, win == null ? GLANCE + 1 : win.work(), distance, carrier.size());
  }

  private Cell briskest(Position position, Win win) {
    Cell proven =
        requireNonNull(Verdict.won(position, position.toMove(), win.move()).winningMove());
    return ShorterWin.instead(
        proven, position, next -> budget.hasRoom() && after(win, next, GLANCE) != null);
  }
}
