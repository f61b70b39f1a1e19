package dev.hexbridge.training;

import static dev.hexbridge.core.search.Evaluator.PLANES;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.engine.Solver;
import dev.hexbridge.core.search.Evaluator;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.mcts.InputPlanes;
import dev.hexbridge.neural.Network;
import dev.hexbridge.training.GumbelSearch.Choice;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SelfPlayTest {
  @AutoClose private static final Network NETWORK = Network.shipped();

  private final SelfPlay selfPlay = new SelfPlay(NETWORK, new Curriculum(0, false), 1);
  private final List<Row> rows =
      Stream.generate(selfPlay::play).limit(15).flatMap(List::stream).toList();

  @Test
  void aRowsTargetsLineUpWithItsPlanes() {
    InputPlanes inputPlanes = new InputPlanes();
    for (Row row : rows) {
      ByteBuffer bytes = ByteBuffer.wrap(row.encode(inputPlanes)).order(LITTLE_ENDIAN);
      int area = row.position().size().area();
      int winnerSide = row.winner() == row.position().toMove() ? 0 : 1;
      int total = 0;
      int chain = 0;
      for (int cell = 0; cell < area; cell++) {
        short weight = bytes.getShort(area * PLANES + 2 * cell);
        assertThat(weight >= 0).isEqualTo(bytes.get(cell * PLANES + InputPlanes.EMPTY) != 0);
        total += Math.max(0, weight);
        if (bytes.get(area * (PLANES + 4) + 2 * cell + winnerSide) == 1) {
          assertThat(bytes.get(cell * PLANES + 1 - winnerSide)).as("a loser's stone").isZero();
          chain++;
        }
      }
      assertThat(total).isCloseTo(row.choice() == null ? 0 : Short.MAX_VALUE, within(area));
      assertThat(chain).isEqualTo(row.chain().size());
      assertThat(bytes.getFloat(area * (PLANES + 6))).isBetween(0f, 1f);
    }
  }

  @Test
  void valueTargetsMostlyFavourTheWinner() {
    long right =
        rows.stream().filter(r -> (r.value() > 0) == (r.winner() == r.position().toMove())).count();
    assertThat(right).isGreaterThan(rows.size() * 3L / 4);
  }

  @Test
  void aGameThatEndsAtAProofHasItsExactLabel() {
    List<Row> proven = rows.stream().filter(row -> row.choice() == null).toList();
    assertThat(proven).hasSizeGreaterThan(10);
    for (Row row : proven) {
      Colour winner = new Solver().solve(Game.from(row.position()), Limits.none()).provenWinner();
      assertThat(row.value()).isEqualTo(winner == row.position().toMove() ? 1 : -1);
    }
  }

  @Test
  void anExploringMoveIsNotHeldAgainstItsPosition() {
    Choice explored = new Choice(new Cell(0, 0), -0.5f, 0.25f, new float[0], 0);
    assertThat(Targets.lambdaReturn(explored, -0.5f, 0.5f)).isEqualTo(0.25f);
    assertThat(Targets.lambdaReturn(explored, -1, 0.5f)).isZero();
  }

  @Test
  void openingsAreVariedAndUnfinishedOnEverySize() {
    OpeningSampler openings = new OpeningSampler(NETWORK, new SplittableRandom(1));
    for (Size size : List.of(new Size(4, 2), Size.square(5), Size.square(11))) {
      List<Position> drawn = openings.draw(size, 60);
      assertThat(drawn).hasSize(60).allMatch(position -> position.connected() == null);
      assertThat(drawn.stream().distinct().count()).isGreaterThan(size.area() / 4);
    }
  }

  @Test
  void manyGamesKeepALargeBatchNearlyFull() {
    int capacity = 64;
    List<Integer> counts = new ArrayList<>();
    Evaluator counting =
        (size, count, planes, logits, values) -> {
          counts.add(count);
          NETWORK.evaluate(size, count, planes, logits, values);
        };
    GameBatch games = new GameBatch(counting, Size.square(5), capacity, 1);
    List<Row> made =
        Stream.generate(() -> games.step(48)).limit(100).flatMap(List::stream).toList();
    assertThat(made).hasSizeGreaterThan(50);
    assertThat(counts).allMatch(count -> count <= capacity);
    assertThat(counts.stream().mapToInt(count -> count).average().orElseThrow())
        .isGreaterThan(0.7 * capacity);
  }

  @Test
  void theWindowDropsItsOldestGeneration(@TempDir Path folder) throws IOException {
    RowFiles window = new RowFiles(folder);
    window.add(0, rows);
    window.add(rows.size(), rows.subList(0, 50));
    assertThat(window.trim(Integer.MAX_VALUE)).isEqualTo(rows.size() + 50);
    assertThat(window.trim(50)).isEqualTo(50);
    assertThat(new RowFiles(folder).trim(Integer.MAX_VALUE)).isEqualTo(50);
  }
}
