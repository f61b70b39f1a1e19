package dev.hexbridge.core.search.mcts;

import static java.util.Objects.requireNonNull;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.search.Evaluator;
import dev.hexbridge.core.search.budget.Budget;
import dev.hexbridge.core.search.budget.SearchThreads;
import dev.hexbridge.core.tactics.Tactics;
import dev.hexbridge.core.tactics.Verdict;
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
  private static final float POLICY_TEMPERATURE = 1.45f;

  /** A batch of this many cells takes a thread a few milliseconds. */
  private static final int BATCH_CELLS = 1024;

  private static final int LARGEST_BATCH = 8;

  /** Each of the moves that the caller wants compared gets one visit in this many. */
  private static final int VISITS_PER_COMPARISON = 100;

  /** Tactics cost several evaluations, so only a node with this many visits gets them. */
  private static final int VISITS_BEFORE_TACTICS = 24;

  private static final int OPEN_BOARD_CELLS = 120;
  private static final int HOPEFUL_WEIGHT = 2;

  private final Evaluator evaluator;
  private final int threadCount;
  private final Tactics tactics;
  private final NodeTable table;
  private final LeafBatch batch;
  private final Puct puct;
  private boolean resisting;

  /** Starts with nothing known. */
  public TreeSearch(Evaluator evaluator, Tactics tactics, SearchThreads threads, long seed) {
    this(evaluator, tactics, threads, seed, MEMORY_BYTES);
  }

  TreeSearch(
      Evaluator evaluator, Tactics tactics, SearchThreads threads, long seed, long memoryBytes) {
    this.evaluator = evaluator;
    this.threadCount = threads.count();
    this.tactics = tactics;
    table = new NodeTable(memoryBytes);
    batch = new LeafBatch(evaluator, LEAST_SHARE, POLICY_TEMPERATURE, threads, seed);
    puct = new Puct(table, batch, this::onTheWay);
  }

  /**
   * Searches an unfinished position until the budget ends.
   *
   * @param width how many moves should get enough visits to be compared
   * @return false if it ended sooner, because proofs left nothing to search
   */
  public boolean deepen(Position position, int width, Budget budget) {
    SearchNode root = root(position);
    // Against a proven loss, tactics would refute every move alike. The network's hopes tell more.
    resisting = root.isLost();
    root.update();
    if (root.edges.length < width) {
      root.include(position.emptyCells());
    }
    int largestBatch = threadCount * Math.min(LARGEST_BATCH, BATCH_CELLS / position.size().area());
    while (true) {
      table.makeRoom();
      // Visits in one batch cannot learn from each other, which matters while there are few.
      int batchSize = Math.min(largestBatch, threadCount * (1 + root.visits / (16 * threadCount)));
      for (int visit = 0; visit < batchSize; visit++) {
        int edge = nextEdge(root, width);
        if (edge < 0 && root.pending > 0) {
          break;
        }
        if (edge < 0 || !budget.tryNode()) {
          batch.run();
          return edge >= 0;
        }
        if (!puct.visit(root, edge)) {
          budget.charge(-1);
          break;
        }
      }
      batch.run();
    }
  }

  /**
   * Applies tactics to an unfinished position, which may settle it or rule moves out, and gives it
   * at least one variation.
   */
  public void prepare(Position position) {
    SearchNode root = root(position);
    examine(root);
    if (Variation.triedEdges(root).findAny().isEmpty()) {
      if (puct.open(root, 0).visits == 0) {
        puct.visit(root, 0);
        batch.run();
      }
      root.update();
    }
  }

  /** Gives a move an edge, however unlikely it is, so that what is known of it counts. */
  public void consider(Position position, Cell move) {
    SearchNode root = root(position);
    child(root, move);
    root.update();
  }

  /**
   * Lets the positions asked about so far go when memory is short, as a game leaves them behind.
   */
  public void releaseRoots() {
    table.releaseRoots();
  }

  /** Takes over a proof that the mover loses. */
  public void settleLost(Position position) {
    table.root(position).prove(false);
  }

  /** Takes over a proof that a move wins or loses. */
  public void settleMove(Position position, Cell move, boolean wins) {
    settleMove(root(position), move, wins);
  }

  /** Returns the mover's chance in any position, and shows it to the network if it is new. */
  public WinChance evaluate(Position position) {
    SearchNode node = table.node(position);
    return WinChance.of(node.proven ? node : root(position), calibration(position));
  }

  /** Returns a prepared position's best variations, the best first. It changes nothing. */
  public List<Variation> variations(Position position, int count) {
    return Variation.best(requireNonNull(table.find(position)), count, calibration(position));
  }

  /** Returns the visits that a position has had. */
  public int visits(Position position) {
    SearchNode node = table.find(position);
    return node == null ? 0 : node.visits;
  }

  /**
   * Returns how many visits another move would need to catch up with the best in a prepared
   * position. That is none in a proven one, where the visits do not decide.
   */
  public double lead(Position position) {
    SearchNode root = requireNonNull(table.find(position));
    if (root.proven) {
      return 0;
    }
    int most = 0;
    for (int edge = 1; edge < root.opened; edge++) {
      most = root.edgeVisits[edge] > root.edgeVisits[most] ? edge : most;
    }
    double lead =
        root.edges.length == 1 && root.complete ? Double.MAX_VALUE : root.edgeVisits[most];
    for (int edge = 0; edge < root.opened; edge++) {
      // A move that looks better may win on its value, with fewer visits.
      int weight = root.moveValue(edge) > root.moveValue(most) ? HOPEFUL_WEIGHT : 1;
      if (edge != most) {
        lead = Math.min(lead, (root.edgeVisits[most] / weight) - root.edgeVisits[edge]);
      }
    }
    return root.child(most).isWon() ? 0 : lead;
  }

  private double calibration(Position position) {
    return evaluator.calibration(position.size());
  }

  private void onTheWay(SearchNode node) {
    if (node.examined || node.visits < VISITS_BEFORE_TACTICS || resisting) {
      return;
    }
    // On an open board they cost ten times as much, and find nothing but a win that is near.
    boolean open = node.position.size().area() - node.position.stoneCount() > OPEN_BOARD_CELLS;
    if (!open || (node.visits >= 8 * VISITS_BEFORE_TACTICS && Math.abs(node.value) > 0.9)) {
      examine(node);
    }
  }

  private void examine(SearchNode node) {
    if (node.examined || node.proven) {
      return;
    }
    node.examined = true;
    Verdict verdict = tactics.verdict(node.position);
    Cell winningMove = verdict.winningMove();
    if (winningMove != null) {
      settleMove(node, winningMove, true);
    } else if (verdict.winner() != null) {
      node.prove(false);
    } else {
      node.restrictTo(verdict.moves());
    }
  }

  private void settleMove(SearchNode node, Cell move, boolean wins) {
    child(node, move).prove(!wins);
    node.update();
  }

  private SearchNode child(SearchNode node, Cell move) {
    node.include(List.of(move));
    return puct.open(node, node.find(move));
  }

  private SearchNode root(Position position) {
    SearchNode root = puct.root(position);
    if (!root.isEvaluated()) {
      batch.run();
    }
    return root;
  }

  private int nextEdge(SearchNode root, int width) {
    int neglected = width > 1 ? neglectedEdge(root, width) : -1;
    if (neglected >= 0) {
      return neglected;
    }
    for (int edge = 0; root.isWon() && edge < root.opened; edge++) {
      if (root.child(edge).isLost()) {
        return -1;
      }
    }
    return puct.select(root);
  }

  /**
   * Returns the most promising edge that lacks its share of visits while too few have it, or -1.
   */
  private static int neglectedEdge(SearchNode root, int width) {
    int share = 1 + root.visits / Math.max(VISITS_PER_COMPARISON, 4 * width);
    int served = 0;
    int best = -1;
    for (int edge = 0; edge < root.opened; edge++) {
      SearchNode child = root.child(edge);
      if (child.isWon()) {
        // A refuted move takes no place from one that may still be good.
        continue;
      }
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
