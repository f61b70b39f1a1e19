package dev.hexbridge.core.search.proof;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hexbridge.core.BruteForce;
import dev.hexbridge.core.TestGames;
import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.search.Budget;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.tactics.Deduction;
import dev.hexbridge.core.tactics.Scope;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class DfpnTest {
  private final Scope scope = new Scope();
  private final Budget budget = new Budget(Limits.none(), 1);

  @Test
  void aProofHoldsWhenTheLoserIsGivenEveryCellOutsideItsCarrier() {
    Crew crew = crew(1 << 24);
    for (Position position : BruteForce.samples(2, 3000)) {
      Crew.Proof proof = prove(crew, position);
      assertThat(BruteForce.of(position).winner(confined(position, proof)))
          .as("%s", position)
          .isEqualTo(proof.winner());
    }
  }

  /** Too large for brute force, so a second search, of another position, is the check. */
  @Test
  void deepProofsHoldInsideTheirCarriers() {
    Crew crew = crew(1 << 24);
    for (Position position : midGames()) {
      Crew.Proof proof = prove(crew, position);
      Position confined = confined(position, proof);
      Colour winner = confined.connected();
      assertThat(
              winner != null
                  ? winner
                  : prove(crew(1 << 24), confined.mirrored()).winner().opponent())
          .as("%s", position)
          .isEqualTo(proof.winner());
    }
  }

  @Test
  void aTableOfAFewNodesOnlySlowsTheSearch() {
    for (Position position : midGames().subList(0, 20)) {
      assertThat(prove(crew(8_000), position).winner())
          .isEqualTo(prove(crew(1 << 24), position).winner());
    }
  }

  @Test
  void theTableStaysUnderItsCapAndKeepsTheDearestNodes() {
    Table table = new Table(100_000);
    Node dear = new Node(Colour.RED, Deduction.ANY_MOVE, scope.board().cells());
    dear.leave(0, null, 1000);
    table.store(new Table.Key(-1, 0), dear);
    for (int key = 0; key < 10_000; key++) {
      table.store(new Table.Key(key, 0), new Node(Colour.RED, 0, scope.board().cells()));
    }
    long bytes = 0;
    for (int key = 0; key < 10_000; key++) {
      Node node = table.find(new Table.Key(key, 0));
      bytes += node == null ? 0 : node.bytes();
    }
    assertThat(bytes).isBetween(1L, 100_000L);
    assertThat(table.find(new Table.Key(-1, 0))).isSameAs(dear);
  }

  private static List<Position> midGames() {
    Random random = new Random(3);
    List<Position> positions = new ArrayList<>();
    while (positions.size() < 80) {
      int side = 6 + positions.size() % 2;
      positions.add(TestGames.unfinished(random, Size.square(side), 4 * side - 21));
    }
    return positions;
  }

  private Crew crew(long tableBytes) {
    return new Crew(
        new Resources(tableBytes, 1, Runnable::run, nodes -> {}),
        budget,
        (board, mover, node) -> {});
  }

  private Crew.Proof prove(Crew crew, Position position) {
    assertThat(scope.loadWhole(position)).isTrue();
    Crew.Proof proof = crew.solve(scope.board(), position.toMove(), Long.MAX_VALUE);
    assertThat(proof).isNotNull();
    return proof;
  }

  /** Also plays the winning move, if there is one. */
  private Position confined(Position position, Crew.Proof proof) {
    Position confined = position;
    for (Cell cell : position.emptyCells()) {
      if (!proof.carrier().has(scope.point(cell))) {
        confined = confined.with(cell, proof.winner().opponent());
      }
    }
    return proof.move() == Deduction.ANY_MOVE
        ? confined.withToMove(proof.winner().opponent())
        : confined.play(scope.cell(proof.move()));
  }
}
