package dev.hexbridge.training;

import static java.util.Objects.requireNonNull;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.search.Evaluator;
import dev.hexbridge.core.search.mcts.Prediction;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Supplier;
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

  private record Line(Position position, int repliesLeft) {}

  private final Evaluator network;
  private final int batchSize;
  private final SplittableRandom random;

  /** Makes a sampler for a network that runs on the processor. */
  OpeningSampler(Evaluator network, SplittableRandom random) {
    this(network, Prediction.BATCH_SIZE, random);
  }

  /**
   * Makes a sampler that works on many openings at once.
   *
   * @param batchSize how many positions the network is best given at a time
   */
  OpeningSampler(Evaluator network, int batchSize, SplittableRandom random) {
    this.network = network;
    this.batchSize = batchSize;
    this.random = random;
  }

  /** Returns unfinished positions of every kind, in no order. */
  List<Position> draw(Size size, int count) {
    List<Position> openings = new ArrayList<>();
    List<List<Position>> setUps = new ArrayList<>();
    List<Position> toPlay = new ArrayList<>();
    for (int drawn = 0; drawn < count; drawn++) {
      // Either colour may start: on a rectangle that matters.
      Position empty =
          Position.empty(size).withToMove(random.nextBoolean() ? Colour.RED : Colour.BLUE);
      double kind = random.nextDouble();
      if (kind < EMPTY_SHARE) {
        openings.add(empty);
      } else if (kind < EMPTY_SHARE + ANY_FIRST_MOVE_SHARE) {
        openings.add(scattered(empty, 1));
      } else if (kind > 1 - SET_UP_SHARE) {
        int stones = 2 + (int) (Math.pow(random.nextDouble(), 2) * size.area() / 3);
        setUps.add(draws(FIRST_MOVE_DRAWS, () -> scattered(empty, stones)));
      } else {
        toPlay.add(empty);
      }
    }
    openings.addAll(mostEven(setUps));
    openings.addAll(played(toPlay));
    Collections.shuffle(openings, new Random(random.nextLong()));
    return openings;
  }

  /**
   * Plays, on each empty board, a first move that might not be swapped and a few varied replies.
   */
  List<Position> played(List<Position> empties) {
    List<Line> lines =
        mostEven(empties.stream().map(e -> draws(FIRST_MOVE_DRAWS, () -> scattered(e, 1))).toList())
            .stream()
            .map(first -> new Line(first, replyCount(first.size())))
            .toList();
    List<List<Position>> ends = new ArrayList<>();
    while (!lines.isEmpty()) {
      List<Prediction> predictions = predict(lines.stream().map(Line::position).toList());
      List<Line> longer = new ArrayList<>();
      for (int at = 0; at < lines.size(); at++) {
        Line line = lines.get(at);
        Map<Cell, Double> policy = predictions.get(at).policy();
        Supplier<Position> next = () -> replied(line.position, policy);
        switch (line.repliesLeft) {
          case 0 -> ends.add(List.of(line.position));
          case 1 -> ends.add(draws(LAST_REPLY_DRAWS, next));
          default -> longer.add(new Line(next.get(), line.repliesLeft - 1));
        }
      }
      lines = longer;
    }
    return mostEven(ends);
  }

  private int replyCount(Size size) {
    return (int) (random.nextExponential() * size.area() / CELLS_PER_REPLY);
  }

  /** A reply that would end the game is left out. */
  private Position replied(Position position, Map<Cell, Double> policy) {
    Position next = position.play(reply(position, policy));
    return next.connected() == null ? next : position;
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
    Cell first = position.emptyCells().getFirst();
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

  private static List<Position> draws(int count, Supplier<Position> source) {
    return Stream.generate(source).limit(count).toList();
  }

  /** Returns the most even position of each group. */
  private List<Position> mostEven(List<List<Position>> groups) {
    List<Position> all = groups.stream().flatMap(List::stream).distinct().toList();
    List<Prediction> predictions = predict(all);
    Map<Position, Float> leads = new HashMap<>();
    for (int at = 0; at < all.size(); at++) {
      leads.put(all.get(at), Math.abs(predictions.get(at).value()));
    }
    Comparator<Position> byLead = Comparator.comparing(one -> requireNonNull(leads.get(one)));
    return groups.stream().map(group -> Collections.min(group, byLead)).toList();
  }

  private List<Prediction> predict(List<Position> positions) {
    return Prediction.at(positions, network, batchSize, random.nextLong());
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
