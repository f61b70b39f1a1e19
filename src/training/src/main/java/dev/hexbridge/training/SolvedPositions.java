package dev.hexbridge.training;

import static java.util.stream.Collectors.averagingDouble;
import static java.util.stream.Collectors.groupingBy;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.engine.Solver;
import dev.hexbridge.core.notation.Diagrams;
import dev.hexbridge.core.notation.Tokens;
import dev.hexbridge.core.search.Evaluator;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.mcts.Prediction;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** A fixed set of positions whose winners are proven, to hold a network's values against. */
final class SolvedPositions {
  private static final Size SIZE = Size.square(9);
  private static final int SOLVER_NODES = 300;

  private record Solved(Position position, Colour winner) {
    static Solved parse(String line) {
      List<String> words = List.of(line.split(" ", -1));
      Position stones = Diagrams.read(words.subList(2, words.size()));
      return new Solved(
          stones.withToMove(Tokens.colour(words.getFirst())), Tokens.colour(words.get(1)));
    }

    boolean moverWins() {
      return winner == position.toMove();
    }

    double loss(float value) {
      return -Math.log((1 + (moverWins() ? value : -value)) / 2.0 + Float.MIN_NORMAL);
    }

    @Override
    public String toString() {
      return position.toMove() + " " + winner + " " + String.join(" ", position.rows());
    }
  }

  private final List<Solved> all;

  private SolvedPositions(List<Solved> all) {
    this.all = all;
  }

  /** Takes the first position that can be solved from each of a network's games. */
  static SolvedPositions find(Evaluator network, int count) {
    return new SolvedPositions(
        IntStream.range(0, count).parallel().mapToObj(seed -> firstSolved(network, seed)).toList());
  }

  /** Reads a line for each position: the mover, the winner and the rows. */
  static SolvedPositions read(Path file) throws IOException {
    return new SolvedPositions(Files.readAllLines(file).stream().map(Solved::parse).toList());
  }

  void write(Path file) throws IOException {
    Files.write(file, all.stream().map(Solved::toString).toList());
  }

  /**
   * Returns the mean cross-entropy of a network's values. Wins and losses count for half each: the
   * mover wins most of these positions, which would reward a network that leans that way.
   */
  double valueLoss(Evaluator network) {
    List<Prediction> predictions =
        Prediction.at(all.stream().map(Solved::position).toList(), network, 1);
    return IntStream.range(0, all.size())
        .boxed()
        .collect(
            groupingBy(
                at -> all.get(at).moverWins(),
                averagingDouble(at -> all.get(at).loss(predictions.get(at).value()))))
        .values()
        .stream()
        .collect(averagingDouble(mean -> mean));
  }

  private static Solved firstSolved(Evaluator network, long seed) {
    List<Position> game = new ArrayList<>();
    Position position =
        new OpeningSampler(network, new SplittableRandom(seed))
            .played(List.of(Position.empty(SIZE)))
            .getFirst();
    while (position.connected() == null) {
      game.add(position);
      position = position.play(Prediction.at(List.of(position), network, seed).getFirst().move());
    }
    // The last mover wins by completing the chain.
    Solved first = new Solved(game.getLast(), position.toMove().opponent());
    for (int ply = game.size() - 2; ply >= 0; ply--) {
      Game earlier = Game.from(game.get(ply));
      Colour winner = new Solver().solve(earlier, Limits.ofNodes(SOLVER_NODES)).provenWinner();
      if (winner == null) {
        break;
      }
      first = new Solved(earlier.position(), winner);
    }
    return first;
  }
}
