package dev.hexbridge.neural.training;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.search.Evaluator;
import dev.hexbridge.core.search.mcts.Glance;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Where games start: varied, and mostly near even, since a lopsided game teaches little. */
final class Openings {
  private static final int DRAWS = 8;

  private Openings() {}

  static Position draw(Size size, Evaluator evaluator, SplittableRandom random) {
    int kind = random.nextInt(100);
    if (kind < 10) {
      // The pie rule needs the value of every first move, good or bad.
      return scattered(size, Math.min(1, kind), random);
    }
    // The crowded ones stand for the positions that users set up.
    int stones = kind < 92 ? 1 + kind % 4 : 2 + random.nextInt(size.area() / 3);
    List<Position> draws =
        Stream.generate(() -> scattered(size, stones, random))
            .filter(position -> position.connected() == null)
            .limit(DRAWS)
            .toList();
    List<Glance> glances = Glance.at(draws, evaluator, random.nextLong());
    return IntStream.range(0, DRAWS)
        .boxed()
        .min(Comparator.comparingDouble(draw -> Math.abs(glances.get(draw).value())))
        .map(draws::get)
        .orElseThrow();
  }

  private static Position scattered(Size size, int stones, SplittableRandom random) {
    // Either colour may start: on a rectangle that matters.
    Position position =
        Position.empty(size).withToMove(random.nextBoolean() ? Colour.RED : Colour.BLUE);
    while (position.stoneCount() < stones) {
      Cell cell = new Cell(random.nextInt(size.width()), random.nextInt(size.height()));
      position = position.isEmpty(cell) ? position.play(cell) : position;
    }
    return position;
  }
}
