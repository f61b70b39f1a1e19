package dev.hexbridge.core.search.mcts;

import static java.util.Objects.requireNonNull;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Position;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A position in the search graph. Values run from -1 to 1 and are the mover's.
 *
 * <p>Several parents may share a node, so visits are counted on the edges, and a node's value is
 * worked out afresh from its children's. The first {@link #opened} edges have children; the next is
 * always the likeliest of the rest.
 */
public final class SearchNode {
  /** An edge is its prior as a float, with the move's bit in the lowest bits of the mantissa. */
  private static final int MOVE_MASK = (1 << 11) - 1;

  /** The prior of a move that the network thought too unlikely to get an edge. */
  private static final float AFTERTHOUGHT = 5e-4f;

  /** The object, its position, its arrays' headers, and its places in a parent and the table. */
  private static final int FIXED_BYTES = 240;

  private static final int[] NONE = {};
  private static final SearchNode[] CHILDLESS = {};

  final Position position;
  int[] edges = NONE;
  int[] edgeVisits = NONE;
  int opened;

  float estimate;
  float value;

  /** Zero until the network or a proof has given a value. */
  int visits;

  /** Visits through this node that still wait for the network. */
  int pending;

  /** Whether the value is a proven 1 or -1. */
  boolean proven;

  /** Whether every move that has no edge is proven to be no better than one that has. */
  boolean complete;

  /** Whether tactics have been applied. */
  boolean examined;

  private @Nullable SearchNode[] children = CHILDLESS;

  SearchNode(Position position) {
    this.position = position;
  }

  static int edge(int bit, float prior) {
    return (Float.floatToRawIntBits(prior) & ~MOVE_MASK) | bit;
  }

  int bit(int edge) {
    return edges[edge] & MOVE_MASK;
  }

  /** Returns how many moves have an edge. Opening an edge renumbers those that are not open. */
  public int edgeCount() {
    return edges.length;
  }

  /** Returns an edge's move. */
  public Cell move(int edge) {
    return position.size().cellAt(bit(edge));
  }

  /** Returns the network's probability that an edge's move is the best. */
  public float prior(int edge) {
    return Float.intBitsToFloat(edges[edge] & ~MOVE_MASK);
  }

  SearchNode child(int edge) {
    return requireNonNull(children[edge]);
  }

  /** Tells whether an edge's move has been given a value. */
  public boolean isTried(int edge) {
    return edge < opened && child(edge).visits > 0;
  }

  /** Returns what a tried move is worth to the mover. */
  public float moveValue(int edge) {
    return -child(edge).value;
  }

  /** Returns the network's own value. */
  public float estimate() {
    return estimate;
  }

  boolean isWon() {
    return proven && value > 0;
  }

  boolean isLost() {
    return proven && value < 0;
  }

  /** Tells whether the network has given the node its edges. */
  public boolean isEvaluated() {
    return edges.length > 0;
  }

  int bytes() {
    return FIXED_BYTES + Long.BYTES * position.size().words() + Integer.BYTES * edges.length;
  }

  void setEvaluation(int[] newEdges, boolean everyMove, float newEstimate) {
    edges = newEdges;
    complete = everyMove;
    estimate = newEstimate;
    value = proven ? value : newEstimate;
    visits = 1;
    bringLikeliestForward();
  }

  void prove(boolean moverWins) {
    proven = true;
    value = moverWins ? 1 : -1;
    visits = Math.max(1, visits);
  }

  /** Keeps the value, and drops what lies below. */
  void collapse() {
    edges = NONE;
    edgeVisits = NONE;
    children = CHILDLESS;
    opened = 0;
    complete = false;
    examined = false;
  }

  /** Gives an edge without a child one, and returns the edge's new number. */
  int open(int edge, SearchNode child) {
    if (opened == children.length) {
      children = Arrays.copyOf(children, Math.max(2, 2 * opened));
      edgeVisits = Arrays.copyOf(edgeVisits, children.length);
    }
    swap(edge, opened);
    children[opened] = child;
    edgeVisits[opened++] = 0;
    bringLikeliestForward();
    return opened - 1;
  }

  /** Returns the number of the edge for a move, or -1. */
  public int find(Cell move) {
    int bit = position.size().bit(move);
    for (int edge = 0; edge < edges.length; edge++) {
      if (bit(edge) == bit) {
        return edge;
      }
    }
    return -1;
  }

  /** Adds an edge for each of the moves that has none. */
  void include(List<Cell> moves) {
    BitSet missing = bits(moves);
    int count = edges.length;
    for (int edge = 0; edge < count; edge++) {
      missing.clear(bit(edge));
    }
    edges = Arrays.copyOf(edges, count + missing.cardinality());
    for (int bit = missing.nextSetBit(0); bit >= 0; bit = missing.nextSetBit(bit + 1)) {
      edges[count++] = edge(bit, AFTERTHOUGHT);
    }
    bringLikeliestForward();
  }

  /** Leaves edges for exactly these moves, of which one is proven to be as good as any. */
  void restrictTo(List<Cell> moves) {
    include(moves);
    BitSet wanted = bits(moves);
    int kept = 0;
    int keptOpened = 0;
    float total = 0;
    for (int edge = 0; edge < edges.length; edge++) {
      if (wanted.get(bit(edge))) {
        total += prior(edge);
        edges[kept++] = edges[edge];
        if (edge < opened) {
          children[keptOpened] = children[edge];
          edgeVisits[keptOpened++] = edgeVisits[edge];
        }
      }
    }
    Arrays.fill(children, keptOpened, opened, null);
    opened = keptOpened;
    edges = Arrays.copyOf(edges, kept);
    for (int edge = 0; edge < kept; edge++) {
      edges[edge] = edge(bit(edge), prior(edge) / total);
    }
    complete = true;
    bringLikeliestForward();
  }

  /** Counts a visit to a child, unless its edge was dropped while the visit waited. */
  void countVisit(SearchNode child) {
    for (int edge = 0; edge < opened; edge++) {
      if (children[edge] == child) {
        edgeVisits[edge]++;
        return;
      }
    }
  }

  /** Averages the children's values by their visits, and draws what follows from their proofs. */
  void update() {
    float sum = estimate;
    int weight = 1;
    int total = 1;
    int refuted = 0;
    for (int edge = 0; edge < opened; edge++) {
      SearchNode child = child(edge);
      total += edgeVisits[edge];
      if (child.isWon()) {
        // A refuted move will not be played, so it says nothing about the others.
        refuted++;
      } else if (child.proven) {
        prove(true);
      } else {
        sum -= edgeVisits[edge] * child.value;
        weight += edgeVisits[edge];
      }
    }
    visits = total;
    if (proven) {
      return;
    }
    value = sum / weight;
    if (refuted == edges.length && complete) {
      prove(false);
    } else if (refuted == edges.length) {
      restrictTo(position.emptyCells());
      update();
    }
  }

  private BitSet bits(List<Cell> moves) {
    BitSet bits = new BitSet();
    moves.forEach(move -> bits.set(position.size().bit(move)));
    return bits;
  }

  private void bringLikeliestForward() {
    int likeliest = opened;
    for (int edge = opened + 1; edge < edges.length; edge++) {
      likeliest = edges[edge] > edges[likeliest] ? edge : likeliest;
    }
    if (likeliest != opened) {
      swap(likeliest, opened);
    }
  }

  private void swap(int one, int other) {
    int edge = edges[one];
    edges[one] = edges[other];
    edges[other] = edge;
  }
}
