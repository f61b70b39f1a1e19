package dev.hexbridge.training;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.paths.Evaluation;
import dev.hexbridge.training.GumbelSearch.Choice;
import dev.hexbridge.training.SelfPlayGame.SearchedMove;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;

/** Works out what the network should learn from a finished game. */
final class Targets {
  /** The value looks ahead by about one ply for each so many cells, and so reaches the opening. */
  private static final float CELLS_PER_PLY_AHEAD = 9;

  /** The short value looks about three plies ahead. It is less noisy, and teaches the tower. */
  private static final float SHORT_LAMBDA = 0.65f;

  private static final int MOST_COPIES = 3;

  private Targets() {}

  /** Returns a game's rows, the last first. Its end has a finished chain, or is proven. */
  static List<Row> rows(
      List<SearchedMove> moves, Position end, Colour winner, SplittableRandom random) {
    List<Cell> chain = Evaluation.of(end).side(winner).path();
    float value = winner == end.toMove() ? 1 : -1;
    float shortValue = value;
    List<Row> rows = new ArrayList<>();
    if (end.connected() == null) {
      rows.add(new Row(end, null, null, value, shortValue, winner, chain));
    }
    double meanSurprise =
        moves.stream()
            .filter(SearchedMove::full)
            .mapToDouble(move -> move.choice().surprise())
            .average()
            .orElse(0);
    Choice reply = null;
    for (int ply = moves.size() - 1; ply >= 0; ply--) {
      SearchedMove move = moves.get(ply);
      Choice choice = move.choice();
      value = lambdaReturn(choice, -value, lambda(end.size()));
      shortValue = lambdaReturn(choice, -shortValue, SHORT_LAMBDA);
      if (move.full()) {
        Row row = new Row(move.position(), choice, reply, value, shortValue, winner, chain);
        rows.addAll(Collections.nCopies(copies(choice.surprise(), meanSurprise, random), row));
      }
      reply = choice;
    }
    return rows;
  }

  /**
   * Corrects a search's value by how much better its move turned out than expected. What an
   * exploring move was known to give away is not held against the position, so the result is the
   * value of play without noise.
   */
  static float lambdaReturn(Choice choice, float turnedOut, float lambda) {
    float corrected = choice.value() + lambda * (turnedOut - choice.moveValue());
    return Math.clamp(corrected, -1, 1);
  }

  private static float lambda(Size size) {
    return size.area() / (size.area() + CELLS_PER_PLY_AHEAD);
  }

  /** Rows where the network was wrong are repeated. */
  private static int copies(double surprise, double meanSurprise, SplittableRandom random) {
    double weight = 0.6 + 0.4 * surprise / (meanSurprise + 0.01);
    return (int) (Math.clamp(weight, 1, MOST_COPIES) + random.nextDouble());
  }
}
