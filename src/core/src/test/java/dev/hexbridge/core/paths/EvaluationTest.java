package dev.hexbridge.core.paths;

import static dev.hexbridge.core.TestGames.game;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hexbridge.core.TestGames;
import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EvaluationTest {
  private static List<Position> positions(int count, int largestSide) {
    Random random = new Random(2);
    return Stream.generate(() -> TestGames.randomSize(random, largestSide))
        .map(size -> TestGames.scattered(random, size, random.nextInt(size.area() + 1)))
        .limit(count)
        .toList();
  }

  @Test
  void scoresTheDifferenceOfTheDistances() {
    Evaluation evaluation = Evaluation.of(game(3, "b1 a2 b2").position());
    assertThat(evaluation.red().distance()).isEqualTo(1);
    assertThat(evaluation.blue().distance()).isEqualTo(3);
    assertThat(evaluation.score()).isEqualTo(2);
    assertThat(evaluation.winningPath()).isNull();
  }

  @Test
  void givesTheChainOfAFinishedGame() {
    Evaluation evaluation = Evaluation.of(game(3, "a1 b1 a2 b2 a3").position());
    assertThat(evaluation.winningPath()).hasToString("[a1, a2, a3]");
    assertThat(evaluation.red().distance()).isZero();
    assertThat(evaluation.blue().distance()).isNull();
    assertThat(evaluation.score()).isNull();
  }

  @Test
  void everyPathIsAShortestChainFromEdgeToEdge() {
    for (Position position : positions(300, Size.MAX)) {
      Size size = position.size();
      Evaluation evaluation = Evaluation.of(position);
      assertThat(evaluation.winningPath() == null).isEqualTo(position.connected() == null);
      for (Colour colour : Colour.values()) {
        List<Cell> path = evaluation.side(colour).path();
        if (position.connected() == colour.opponent()) {
          assertThat(path).isEmpty();
          continue;
        }
        assertThat(evaluation.side(colour).distance())
            .isEqualTo(Dijkstra.between(position, colour));
        assertThat(path).noneMatch(cell -> position.stoneAt(cell) == colour.opponent());
        Size asRed = colour == Colour.RED ? size : size.transposed();
        assertThat(path.stream().map(cell -> colour == Colour.RED ? cell.row() : cell.column()))
            .startsWith(0)
            .endsWith(asRed.height() - 1);
        for (int at = 1; at < path.size(); at++) {
          assertThat(size.neighbours(path.get(at - 1))).contains(path.get(at));
        }
      }
    }
  }

  @Test
  void mirroringExchangesTheSides() {
    for (Position position : positions(300, 16)) {
      Evaluation evaluation = Evaluation.of(position);
      Evaluation mirrored = Evaluation.of(position.mirrored());
      for (Colour colour : Colour.values()) {
        Evaluation.Side image = mirrored.side(colour.opponent());
        assertThat(image.distance()).isEqualTo(evaluation.side(colour).distance());
        assertThat(image.bridges()).hasSameSizeAs(evaluation.side(colour).bridges());
      }
    }
  }

  @Test
  void findsExactlyThePairsWithTwoCommonEmptyNeighbours() {
    for (Position position : positions(200, 8)) {
      Size size = position.size();
      Set<Set<Cell>> expected = new HashSet<>();
      for (Cell one : position.stones(Colour.RED)) {
        for (Cell other : position.stones(Colour.RED)) {
          List<Cell> common = new ArrayList<>(size.neighbours(one));
          boolean apart = !one.equals(other) && !common.contains(other);
          common.retainAll(size.neighbours(other));
          if (apart && common.size() == 2 && common.stream().allMatch(position::isEmpty)) {
            expected.add(Set.of(one, other, common.getFirst(), common.get(1)));
          }
        }
      }
      assertThat(Bridge.all(position, Colour.RED))
          .map(b ->
              Set.of(
                  b.ends().getFirst(), b.ends().get(1), b.carrier().getFirst(), b.carrier().get(1)))
          .containsExactlyInAnyOrderElementsOf(expected);
    }
  }
}
