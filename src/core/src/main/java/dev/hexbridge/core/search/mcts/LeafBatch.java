package dev.hexbridge.core.search.mcts;

import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.search.Evaluator;
import dev.hexbridge.core.search.budget.SearchThreads;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.Stream;

/**
 * Leaves that wait for the network, which is faster on several at once. Any number of searches on
 * one thread may share a batch. The network is nearly all of a search's work, so other threads help
 * by taking parts of a batch, and the graph needs no locks.
 */
public final class LeafBatch {
  record Leaf(SearchNode node, MoverView view, Runnable then) {}

  private final List<LeafEvaluator> evaluators;
  private final Executor executor;
  private final SplittableRandom random;
  private final List<Leaf> leaves = new ArrayList<>();
  private final List<Leaf> sameSize = new ArrayList<>();

  /** Makes a batch for one thread, which gives every move an edge with the network's own prior. */
  public LeafBatch(Evaluator evaluator, long seed) {
    this(evaluator, 0, 1, SearchThreads.ONE, seed);
  }

  /**
   * Makes an empty batch.
   *
   * @param leastShare moves less likely than this share of the likeliest get no edge
   * @param temperature above 1, evens the moves' probabilities out
   * @param seed decides which leaves the network sees half turned, so that its errors average out
   */
  LeafBatch(
      Evaluator evaluator, float leastShare, float temperature, SearchThreads threads, long seed) {
    this.evaluators =
        Stream.generate(() -> new LeafEvaluator(evaluator, leastShare, temperature))
            .limit(threads.count())
            .toList();
    this.executor = threads.executor();
    this.random = new SplittableRandom(seed);
  }

  void add(SearchNode node, Runnable then) {
    leaves.add(new Leaf(node, new MoverView(node.position, random.nextBoolean()), then));
  }

  /** Returns how many leaves wait. */
  public int size() {
    return leaves.size();
  }

  /** Evaluates the waiting leaves, and passes the results on to their searches. */
  public void run() {
    while (!leaves.isEmpty()) {
      // On a rectangle the two colours see different sizes.
      Size size = leaves.getFirst().view.size();
      sameSize.clear();
      leaves.removeIf(leaf -> leaf.view.size().equals(size) && sameSize.add(leaf));
      evaluate(sameSize, Math.min(evaluators.size(), sameSize.size()));
      sameSize.forEach(leaf -> leaf.then.run());
    }
  }

  /** Hands the last part to another thread, which starts late and so gets the fewer leaves. */
  private void evaluate(List<Leaf> all, int parts) {
    if (parts == 1) {
      evaluators.getFirst().evaluate(all);
      return;
    }
    int kept = all.size() - all.size() / parts;
    List<Leaf> last = all.subList(kept, all.size());
    CompletableFuture<Void> helper =
        CompletableFuture.runAsync(() -> evaluators.get(parts - 1).evaluate(last), executor);
    try {
      evaluate(all.subList(0, kept), parts - 1);
    } finally {
      helper.join();
    }
  }
}
