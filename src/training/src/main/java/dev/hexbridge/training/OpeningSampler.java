package dev.hexbridge.training;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.search.Evaluator;
import dev.hexbridge.core.search.mcts.Prediction;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Where games start: mostly as real ones do, and near even, since a lopsided game teaches little.
 */
final class OpeningSampler {
  private static final double EMPTY_SHARE = 0.01;

  /** The pie rule needs the value of every first move, good or bad. */
  private static final double ANY_FIRST_MOVE_SHARE = 0.14;

  /** Scattered stones stand for the positions that users set up. */
  private static final double SET_UP_SHARE = 0.08;

  private static final int FIRST_MOVE_DRAWS = 8;
  private static final int LAST_REPLY_DRAWS = 4;
  private static final double CELLS_PER_REPLY = 36;
  private static final double REPLY_TEMPERATURE = 1.3;

  /** People open near the corners, which the network must answer whether it would or not. */
  private static final double CORNER_SHARE = 0.3;

  private static final int MOST_CORNER_STONES = 6;
  private static final int LEAST_CORNER_SIDE = 10;

  private final Evaluator network;
  private final SplittableRandom random;

  OpeningSampler(Evaluator network, SplittableRandom random) {
    this.network = network;
    this.random = random;
  }

  /** Returns an unfinished position. */
  Position draw(Size size) {
    // Either colour may start: on a rectangle that matters.
    Position empty =
        Position.empty(size).withToMove(random.nextBoolean() ? Colour.RED : Colour.BLUE);
    double kind = random.nextDouble();
    if (kind < EMPTY_SHARE) {
      return empty;
    }
    if (kind < EMPTY_SHARE + ANY_FIRST_MOVE_SHARE) {
      return scattered(empty, 1);
    }
    if (kind > 1 - SET_UP_SHARE) {
      int stones = 2 + (int) (Math.pow(random.nextDouble(), 2) * size.area() / 3);
      return mostEven(FIRST_MOVE_DRAWS, () -> scattered(empty, stones));
    }
    return played(empty);
  }

  /** Returns a first move that might not be swapped, and a few varied replies. */
  Position played(Position empty) {
    Position position = mostEven(FIRST_MOVE_DRAWS, () -> scattered(empty, 1));
    int replies = (int) (random.nextExponential() * empty.size().area() / CELLS_PER_REPLY);
    for (int left = replies; left > 0; left--) {
      Position before = position;
      Map<Cell, Double> policy = predict(List.of(before)).get(0).policy();
      Supplier<Position> reply = () -> before.play(reply(before, policy));
      position = left == 1 ? mostEven(LAST_REPLY_DRAWS, reply) : reply.get();
      if (position.connected() != null) {
        return before;
      }
    }
    return position;
  }

  private Cell reply(Position position, Map<Cell, Double> policy) {
    Size size = position.size();
    if (position.stoneCount() <= MOST_CORNER_STONES
        && Math.min(size.width(), size.height()) >= LEAST_CORNER_SIDE
        && random.nextDouble() < CORNER_SHARE) {
      Cell corner = new Cell(nearEdge(size.width()), nearEdge(size.height()));
      if (position.isEmpty(corner)) {
        return corner;
      }
    }
    // The least of these waiting times falls on each move by its tempered probability.
    Cell first = position.emptyCells().get(0);
    double least = Double.POSITIVE_INFINITY;
    for (Map.Entry<Cell, Double> move : policy.entrySet()) {
      double wait = random.nextExponential() / Math.pow(move.getValue(), 1 / REPLY_TEMPERATURE);
      if (wait < least) {
        least = wait;
        first = move.getKey();
      }
    }
    return first;
  }

  /** Returns the third to fifth line from either end, and mostly the fourth. */
  private int nearEdge(int side) {
    int line = 2 + random.nextInt(2) + random.nextInt(2);
    return random.nextBoolean() ? line : side - 1 - line;
  }

  private Position mostEven(int count, Supplier<Position> source) {
    List<Position> draws = Stream.generate(source).limit(count).toList();
    List<Prediction> predictions = predict(draws);
    return IntStream.range(0, count)
        .boxed()
        .min(Comparator.comparingDouble(draw -> Math.abs(predictions.get(draw).value())))
        .map(draws::get)
        .orElseThrow();
  }

  private List<Prediction> predict(List<Position> positions) {
    return Prediction.at(positions, network, random.nextLong());
  }

  private Position scattered(Position empty, int stones) {
    Size size = empty.size();
    Position position = empty;
    while (position.stoneCount() < stones) {
      Cell cell = new Cell(random.nextInt(size.width()), random.nextInt(size.height()));
      position = position.isEmpty(cell) ? position.play(cell) : position;
      position = position.connected() == null ? position : empty;
    }
    return position;
  }
}
