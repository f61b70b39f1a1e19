package dev.hexbridge.core.search.proof;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hexbridge.core.BruteForce;
import dev.hexbridge.core.TestGames;
import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.budget.Budget;
import dev.hexbridge.core.tactics.BoardWindow;
import dev.hexbridge.core.tactics.StaticAnalysis;
import dev.hexbridge.core.tactics.TestNumbering;
import dev.hexbridge.core.tactics.TestNumbering.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DfpnTest {
  private TestNumbering numbering = new TestNumbering(Layout.FROM_0);
  private BoardWindow window = new BoardWindow();
  private final Budget budget = new Budget(Limits.none(), 1);

  @ParameterizedTest
  @EnumSource
  void aProofHoldsWhenTheLoserIsGivenEveryCellOutsideItsCarrier(Layout layout) {
    numbering = new TestNumbering(layout);
    ParallelDfpn dfpn = dfpn(1 << 24);
    for (Position position : BruteForce.samples(2, 3000)) {
      ParallelDfpn.Proof proof = prove(dfpn, position);
      assertThat(BruteForce.of(position).winner(confined(position, proof)))
          .as("%s", position)
          .isEqualTo(proof.winner());
    }
  }

  /** Too large for brute force, so a second search, of another position, is the check. */
  @ParameterizedTest
  @EnumSource(names = {"FROM_0", "SHUFFLED"})
  void deepProofsHoldInsideTheirCarriers(Layout layout) {
    numbering = new TestNumbering(layout);
    ParallelDfpn dfpn = dfpn(1 << 24);
    for (Position position : midGames()) {
      ParallelDfpn.Proof proof = prove(dfpn, position);
      Position confined = confined(position, proof);
      Colour winner = confined.connected();
      assertThat(
              winner != null
                  ? winner
                  : prove(dfpn(1 << 24), confined.mirrored()).winner().opponent())
          .as("%s", position)
          .isEqualTo(proof.winner());
    }
  }

  /** So any slip in a high word shows, even one that only costs speed or is seldom fatal. */
  @Test
  void aSearchIsTheSameNodeForNodeWhereverItsPointsStart() {
    for (Position position : midGames()) {
      assertThat(trace(position, Layout.ACROSS_64))
          .as("%s", position)
          .isEqualTo(trace(position, Layout.FROM_0));
    }
  }

  private List<Object> trace(Position position, Layout layout) {
    numbering = new TestNumbering(layout);
    long before = budget.nodes();
    ParallelDfpn.Proof proof = prove(dfpn(1 << 24), position);
    return List.of(proof.winner(), confined(position, proof), budget.nodes() - before);
  }

  @Test
  void aTableOfAFewNodesOnlySlowsTheSearch() {
    for (Position position : midGames().subList(0, 20)) {
      assertThat(prove(dfpn(8_000), position).winner())
          .isEqualTo(prove(dfpn(1 << 24), position).winner());
    }
  }

  @Test
  void theTableStaysUnderItsCapAndKeepsTheDearestNodes() {
    DfpnTable table = new DfpnTable(100_000);
    DfpnNode dear = new DfpnNode(Colour.RED, StaticAnalysis.ANY_MOVE, window.board().cells());
    dear.leave(0, null, 1000);
    table.store(new DfpnTable.Key(-1, 0), dear);
    for (int key = 0; key < 10_000; key++) {
      table.store(new DfpnTable.Key(key, 0), new DfpnNode(Colour.RED, 0, window.board().cells()));
    }
    long bytes = 0;
    for (int key = 0; key < 10_000; key++) {
      DfpnNode node = table.find(new DfpnTable.Key(key, 0));
      bytes += node == null ? 0 : node.bytes();
    }
    assertThat(bytes).isBetween(1L, 100_000L);
    assertThat(table.find(new DfpnTable.Key(-1, 0))).isSameAs(dear);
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

  private ParallelDfpn dfpn(long tableBytes) {
    return new ParallelDfpn(new Resources(tableBytes), budget, ProofObserver.NONE);
  }

  private ParallelDfpn.Proof prove(ParallelDfpn dfpn, Position position) {
    window = numbering.load(position);
    ParallelDfpn.Proof proof = dfpn.solve(window.board(), position.toMove(), Long.MAX_VALUE);
    assertThat(proof).isNotNull();
    return proof;
  }

  /** Also plays the winning move, if there is one. */
  private Position confined(Position position, ParallelDfpn.Proof proof) {
    Position confined = position;
    for (Cell cell : position.emptyCells()) {
      if (!proof.carrier().has(window.point(cell))) {
        confined = confined.with(cell, proof.winner().opponent());
      }
    }
    return proof.move() == StaticAnalysis.ANY_MOVE
        ? confined.withToMove(proof.winner().opponent())
        : confined.play(window.cell(proof.move()));
  }
}
