package dev.hexbridge.neural.training;

import static java.util.Objects.requireNonNull;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.paths.Evaluation;
import dev.hexbridge.core.search.mcts.Batch;
import dev.hexbridge.core.search.mcts.GumbelSearch;
import dev.hexbridge.core.search.mcts.GumbelSearch.Choice;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;

/** One game of the network against itself, which pauses whenever it needs the batch to run. */
final class SelfPlayGame {
  /** Past this value a game is mostly hurried to its end, which still has to be played. */
  private static final float DECIDED = 0.88f;

  private static final double STUDIED_SHARE_WHEN_DECIDED = 0.15;
  private static final int HURRIED_VISITS = 2;
  private static final int MOST_COPIES = 3;

  /**
   * A value target is the mean of the coming searches' values, each ply weighing this much less.
   */
  private static final float FADE = 0.82f;

  private record Turn(Position position, Choice choice, boolean studied) {}

  private final List<Turn> turns = new ArrayList<>();
  private final GumbelSearch search;
  private final SplittableRandom random;
  private final int visits;
  private Position position;
  private boolean studied = true;

  SelfPlayGame(Position opening, int visits, Batch batch, SplittableRandom random) {
    this.search = new GumbelSearch(batch, random, opening, visits);
    this.random = random;
    this.visits = visits;
    this.position = opening;
  }

  /** Goes on until the batch must run, and tells whether the game is over instead. */
  boolean advance() {
    for (Choice choice = search.advance(); choice != null; choice = search.advance()) {
      turns.add(new Turn(position, choice, studied));
      position = position.play(choice.move());
      if (position.connected() != null) {
        return true;
      }
      studied = !isDecided() || random.nextDouble() < STUDIED_SHARE_WHEN_DECIDED;
      search.restart(position, studied ? visits : HURRIED_VISITS);
    }
    return false;
  }

  /** Returns a finished game's rows, the last first. */
  List<Row> rows() {
    Colour winner = requireNonNull(position.connected());
    List<Cell> chain = Evaluation.of(position).side(winner).path();
    List<Row> rows = new ArrayList<>();
    float value = -1;
    Choice reply = null;
    for (int ply = turns.size() - 1; ply >= 0; ply--) {
      Turn turn = turns.get(ply);
      value = -FADE * value + (1 - FADE) * turn.choice.value();
      if (turn.studied) {
        rows.add(new Row(turn.position, turn.choice, reply, value, winner, chain));
      }
      reply = turn.choice;
    }
    return weightedBySurprise(rows);
  }

  /** Drops some rows that the network knew already, and repeats those where it was wrong. */
  private List<Row> weightedBySurprise(List<Row> rows) {
    double mean = rows.stream().mapToDouble(row -> row.choice().surprise()).average().orElse(0);
    List<Row> weighted = new ArrayList<>();
    for (Row row : rows) {
      double weight = Math.min(MOST_COPIES, 0.6 + 0.4 * row.choice().surprise() / (mean + 0.01));
      weighted.addAll(Collections.nCopies((int) (weight + random.nextDouble()), row));
    }
    return weighted;
  }

  private boolean isDecided() {
    int last = turns.size() - 1;
    // Both sides must agree, and their values have opposite signs.
    return last > 0
        && Math.abs(turns.get(last).choice.value() - turns.get(last - 1).choice.value())
            > 2 * DECIDED;
  }
}
