package dev.hexbridge.core.search.mcts;

import dev.hexbridge.core.board.Position;
import java.util.Arrays;
import java.util.function.Consumer;

/** The descent that adds one more position to those searched (PUCT). */
public final class Puct {
  private static final float EXPLORATION = 0.9f;

  /** How much worse than its parent an untried move is taken to be. */
  private static final float UNTRIED_PENALTY = 0.25f;

  private final NodeTable table;
  private final LeafBatch batch;
  private final Consumer<SearchNode> onTheWay;
  private SearchNode[] path = new SearchNode[16];

  /** Makes a graph with no cap on its memory, which proves nothing but finished games. */
  public Puct(LeafBatch batch) {
    this(new NodeTable(Long.MAX_VALUE), batch, node -> {});
  }

  /**
   * Makes a graph of the table's nodes.
   *
   * @param onTheWay may prove or restrict each node that a descent is about to pass through
   */
  Puct(NodeTable table, LeafBatch batch, Consumer<SearchNode> onTheWay) {
    this.table = table;
    this.batch = batch;
    this.onTheWay = onTheWay;
  }

  /** Returns a position's node, which has edges once the batch has run. */
  public SearchNode root(Position position) {
    SearchNode root = table.root(position);
    if (!root.isEvaluated()) {
      batch.add(root, () -> {});
    }
    return root;
  }

  /** Returns the root for a game's next position, and forgets the lines that it has left. */
  public SearchNode nextRoot(Position position) {
    table.keepOnly(position);
    return root(position);
  }

  /** Gives an edge a child if it has none, and returns the child. */
  SearchNode open(SearchNode parent, int edge) {
    if (edge < parent.opened) {
      return parent.child(edge);
    }
    return parent.child(parent.open(edge, table.node(parent.position.play(parent.move(edge)))));
  }

  /**
   * Descends by an edge to a new leaf, which joins the batch, or to a proven node.
   *
   * @return false if it met a leaf that is waiting already, and so did nothing
   */
  public boolean visit(SearchNode root, int firstEdge) {
    path[0] = root;
    SearchNode node = open(root, firstEdge);
    for (int depth = 1; ; depth++) {
      if (depth == path.length) {
        path = Arrays.copyOf(path, 2 * depth);
      }
      path[depth] = node;
      if (!node.proven) {
        if (!node.isEvaluated()) {
          return enqueue(Arrays.copyOf(path, depth + 1));
        }
        onTheWay.accept(node);
        // Its children may have been visited from other parents.
        node.update();
      }
      if (node.proven) {
        backUp(path, depth);
        return true;
      }
      node = open(node, select(node));
    }
  }

  /** Returns the edge to visit next, or -1 if every edge is refuted. */
  int select(SearchNode node) {
    // Values near a win or a loss lie closer together.
    float spread = (float) Math.sqrt(1.1f - 0.9f * node.value * node.value);
    float reach = EXPLORATION * spread * (float) Math.sqrt(node.visits + node.pending);
    int best = -1;
    float bestScore = Float.NEGATIVE_INFINITY;
    float triedPrior = 0;
    for (int edge = 0; edge < node.opened; edge++) {
      SearchNode child = node.child(edge);
      if (child.isWon()) {
        continue;
      }
      triedPrior += node.prior(edge);
      int visits = node.edgeVisits[edge];
      // A waiting visit counts as a loss, which steers the next one elsewhere.
      float value =
          child.pending == 0
              ? -child.value
              : (-child.value * visits - child.pending) / (visits + child.pending);
      float score = value + reach * node.prior(edge) / (1 + visits + child.pending);
      if (score > bestScore) {
        best = edge;
        bestScore = score;
      }
    }
    if (node.opened < node.edges.length) {
      float value = node.value - UNTRIED_PENALTY * spread * (float) Math.sqrt(triedPrior);
      if (value + reach * node.prior(node.opened) > bestScore) {
        return node.opened;
      }
    }
    return best;
  }

  private boolean enqueue(SearchNode[] line) {
    SearchNode leaf = line[line.length - 1];
    if (leaf.pending > 0) {
      return false;
    }
    addPending(line, 1);
    batch.add(
        leaf,
        () -> {
          table.charge(leaf.bytes());
          addPending(line, -1);
          backUp(line, line.length - 1);
        });
    return true;
  }

  private static void addPending(SearchNode[] line, int change) {
    for (SearchNode node : line) {
      node.pending += change;
    }
  }

  private static void backUp(SearchNode[] line, int depth) {
    for (int step = depth - 1; step >= 0; step--) {
      line[step].countVisit(line[step + 1]);
      line[step].update();
    }
  }
}
