package dev.hexbridge.core.search.proof;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.search.budget.Budget;
import dev.hexbridge.core.tactics.GraphBoard;
import dev.hexbridge.core.tactics.PointSet;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** The threads of one search, which share its table and its budget from board to board. */
final class ParallelDfpn {
  private static final int NODES_PER_REPORT = 2048;

  private final Resources resources;
  private final Budget budget;
  private final Dfpn main;
  private final List<Dfpn> helpers = new ArrayList<>();
  private final AtomicLong unchargedNodes = new AtomicLong();
  private long nextReport = NODES_PER_REPORT;

  /** A solved board: the winner, the mover's winning point if any, the carrier, and its nodes. */
  record Proof(Colour winner, int move, PointSet carrier, long work) {}

  ParallelDfpn(Resources resources, Budget budget, ProofObserver observer) {
    this.resources = resources;
    this.budget = budget;
    DfpnTable table = resources.newTable();
    main = new Dfpn(table, resources.log(), observer);
    for (int thread = 1; thread < resources.threads().count(); thread++) {
      helpers.add(new Dfpn(table, resources.log(), observer));
    }
  }

  /** Tells whether the limits are used up. */
  boolean isOutOfBudget() {
    return !budget.hasRoom();
  }

  /** Searches a board for about a number of nodes more; returns null if that is not enough. */
  @Nullable Proof solve(GraphBoard board, Colour mover, long nodeLimit) {
    AtomicBoolean over = new AtomicBoolean();
    List<CompletableFuture<Void>> running = new ArrayList<>();
    long start = budget.nodes();
    DfpnNode root;
    try {
      for (Dfpn helper : helpers) {
        running.add(
            CompletableFuture.runAsync(
                () -> helper.solve(board, mover, () -> tryHelperNode(over)),
                resources.threads().executor()));
      }
      root = main.solve(board, mover, () -> budget.nodes() - start < nodeLimit && tryNode());
    } finally {
      over.set(true);
      running.forEach(CompletableFuture::join);
      budget.charge(unchargedNodes.getAndSet(0));
    }
    Colour winner = root == null ? null : root.winner();
    if (root == null || winner == null) {
      return null;
    }
    PointSet carrier = new PointSet();
    main.rootCarrier(root, winner, carrier);
    return new Proof(winner, root.winningMove(), carrier, root.work());
  }

  /** Returns the points whose moves the last search refuted, if it left its board unsolved. */
  PointSet refutedMoves() {
    return main.refutedAtRoot();
  }

  private boolean tryNode() {
    budget.charge(unchargedNodes.getAndSet(0));
    if (budget.nodes() >= nextReport) {
      nextReport = budget.nodes() + NODES_PER_REPORT;
      resources.progress().accept(budget.nodes());
    }
    return budget.tryNode();
  }

  private boolean tryHelperNode(AtomicBoolean over) {
    if (over.get()) {
      return false;
    }
    unchargedNodes.incrementAndGet();
    return true;
  }
}
