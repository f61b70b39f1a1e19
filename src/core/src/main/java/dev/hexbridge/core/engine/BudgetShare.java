package dev.hexbridge.core.engine;

import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.StopReason;
import dev.hexbridge.core.search.budget.Budget;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A budget that is handed out in shares, and gets back what they leave. */
final class BudgetShare {
  /** No network is faster than this, so a lower bound on nodes may well be the one that binds. */
  private static final long LEAST_NANOS_PER_NODE = 20_000;

  private final Budget budget;

  /** Whether shares are cut by nodes alone, so that the clock does not change the answer. */
  private final boolean byNodes;

  /** The share that is being spent, whose nodes are not yet charged. */
  private @Nullable BudgetShare inner;

  BudgetShare(Limits limits) {
    this(limits, isBoundByNodes(limits));
  }

  static boolean isBoundByNodes(Limits limits) {
    return limits.maxNodes() < limits.time().toNanos() / LEAST_NANOS_PER_NODE;
  }

  /** Returns a budget whose shares never depend on the clock. */
  static BudgetShare byNodes(Limits limits) {
    return new BudgetShare(limits, true);
  }

  private BudgetShare(Limits limits, boolean byNodes) {
    this.budget = new Budget(limits, 1);
    this.byNodes = byNodes;
  }

  Budget budget() {
    return budget;
  }

  /** Gives some work a share, from 0 to 1, of what is left. */
  void spend(double share, Consumer<BudgetShare> work) {
    Limits left = budget.remaining();
    Limits part =
        byNodes
            ? left.withMaxNodes((long) (share * left.maxNodes()))
            : left.withTime(Duration.ofNanos((long) (share * left.time().toNanos())));
    spend(part, work);
  }

  /** Gives some work all that is left, until a condition holds. */
  void spendUntil(BooleanSupplier enough, Consumer<BudgetShare> work) {
    Limits left = budget.remaining();
    spend(
        left.withCancellation(() -> left.cancelled().getAsBoolean() || enough.getAsBoolean()),
        work);
  }

  private void spend(Limits part, Consumer<BudgetShare> work) {
    inner = new BudgetShare(part, byNodes);
    work.accept(inner);
    budget.charge(nodes() - budget.nodes());
    inner = null;
  }

  long nodes() {
    return budget.nodes() + (inner == null ? 0 : inner.nodes());
  }

  /** Returns the nodes that are left; where the time binds, as many as the pace so far suggests. */
  double nodesLeft() {
    Limits left = budget.remaining();
    return byNodes
        ? left.maxNodes() - (double) (nodes() - budget.nodes())
        : (double) nodes() * left.time().toNanos() / (budget.elapsed().toNanos() + 1);
  }

  /** Returns why work that has just ended did so. */
  StopReason stopReason(boolean proven) {
    StopReason reached = proven ? StopReason.PROOF : reached();
    if (reached != null) {
      return reached;
    }
    // What is left was lost to rounding, or could not have changed the result.
    return byNodes ? StopReason.NODES : StopReason.TIME;
  }

  /** Returns the limit that has been reached, or null. */
  @Nullable StopReason reached() {
    return budget.hasRoom() ? null : budget.stoppedBy();
  }
}
