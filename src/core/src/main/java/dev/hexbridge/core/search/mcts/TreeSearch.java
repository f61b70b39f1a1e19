package dev.hexbridge.core.search.mcts;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.search.Budget;
import dev.hexbridge.core.search.Evaluator;
import java.util.List;

/**
 * Tree search guided by the network, with proven results passed up. It can be asked about several
 * positions by turns, and what it learns of one serves the others. It belongs to one thread.
 */
public final class TreeSearch {
  private static final long MEMORY_BYTES = 32 << 20;

  /** Moves less likely than this share of the likeliest get an edge only if the others fail. */
  private static final float LEAST_SHARE = 0.002f;

  /** Self-play leaves the policy sharper than suits a long search. */
  private static final float POLICY_TEMPERATURE = 1.25f;

  /** A batch of this many cells takes about half a millisecond. */
  private static final int BATCH_CELLS = 1024;

  private static final int LARGEST_BATCH = 8;

  /** Each of the moves that the caller wants compared gets one visit in this many. */
  private static final int VISITS_PER_COMPARISON = 100;

  private final NodeTable table;
  private final Batch batch;
  private final Graph graph;

  /** Starts with nothing known. */
  public TreeSearch(Evaluator evaluator, long seed) {
    this(evaluator, seed, MEMORY_BYTES);
  }

  TreeSearch(Evaluator evaluator, long seed, long memoryBytes) {
    table = new NodeTable(memoryBytes);
    batch = new Batch(evaluator, LEAST_SHARE, POLICY_TEMPERATURE, seed);
    graph = new Graph(table, batch, node -> {});
  }

  /**
   * Searches an unfinished position until the budget ends.
   *
   * @param width how many moves should get enough visits to be compared
   * @return false if it ended sooner, because proofs left nothing to search
   */
  public boolean deepen(Position position, int width, Budget budget) {
    Node root = root(position);
    root.update();
    if (root.edges.length < width) {
      root.include(position.emptyCells());
    }
    int largestBatch = Math.min(LARGEST_BATCH, BATCH_CELLS / position.size().area());
    while (true) {
      table.makeRoom();
      // Visits in one batch cannot learn from each other, which matters while there are few.
      int batchSize = Math.min(largestBatch, 1 + root.visits / 16);
      for (int visit = 0; visit < batchSize; visit++) {
        int edge = nextEdge(root, width);
        if (edge < 0 && root.pending > 0) {
          break;
        }
        if (edge < 0 || !budget.tryNode()) {
          batch.run();
          return edge >= 0;
        }
        if (!graph.visit(root, edge)) {
          budget.charge(-1);
          break;
        }
      }
      batch.run();
    }
  }

  /** Makes a move one of a position's lines, however unlikely it is. */
  public void consider(Position position, Cell move) {
    Node root = root(position);
    root.include(List.of(move));
    int edge = root.find(position.size().bit(move));
    if (graph.open(root, edge).visits == 0) {
      graph.visit(root, root.find(position.size().bit(move)));
      batch.run();
    }
    root.update();
  }

  /** Takes over a result that was proven elsewhere. */
  public void settle(Position position, boolean moverWins) {
    table.node(position).prove(moverWins);
  }

  /** Returns the mover's prospects, in any position. */
  public Outlook outlook(Position position) {
    Node node = table.node(position);
    return Outlook.of(node.proven ? node : root(position));
  }

  /** Returns the best lines of an unfinished position: at least one, and the best first. */
  public List<Line> lines(Position position, int count) {
    Node root = root(position);
    if (root.opened == 0) {
      consider(position, root.move(0));
    }
    return Line.best(root, count);
  }

  private Node root(Position position) {
    Node root = graph.root(position);
    if (!root.isEvaluated()) {
      batch.run();
    }
    return root;
  }

  private int nextEdge(Node root, int width) {
    int neglected = width > 1 ? neglectedEdge(root, width) : -1;
    if (neglected >= 0) {
      return neglected;
    }
    for (int edge = 0; root.isWon() && edge < root.opened; edge++) {
      if (root.child(edge).isLost()) {
        return -1;
      }
    }
    return graph.select(root);
  }

  /**
   * Returns the most promising edge that lacks its share of visits while too few have it, or -1.
   */
  private static int neglectedEdge(Node root, int width) {
    int share = 1 + root.visits / Math.max(VISITS_PER_COMPARISON, 4 * width);
    int served = 0;
    int best = -1;
    for (int edge = 0; edge < root.opened; edge++) {
      Node child = root.child(edge);
      if (child.proven || root.edgeVisits[edge] + child.pending >= share) {
        served++;
      } else if (best < 0 || child.value < root.child(best).value) {
        best = edge;
      }
    }
    if (served >= width) {
      return -1;
    }
    return best < 0 && root.opened < root.edges.length ? root.opened : best;
  }
}
