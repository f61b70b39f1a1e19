package dev.hexbridge.core.dial;

import static java.util.Objects.requireNonNull;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.search.budget.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The upper levels' search: plain PUCT, with no tactics and no proofs. */
final class Lookahead {
  private static final double EXPLORATION = 1.1;
  private static final double UNTRIED_PENALTY = 0.25;
  private static final double POLICY_TEMPERATURE = 1.25;

  /** A move whose logit trails the best by more is never tried. */
  private static final double LOGIT_RANGE = 8;

  /** This bounds the memory, where the network has no favourites on a large board. */
  private static final int MOST_EDGES = 40;

  /** A game with a value beyond this is decided, and gets only a share of the visits. */
  private static final double DECIDED_VALUE = 0.9;

  private static final double DECIDED_SHARE = 0.125;

  private static final class Edge {
    final Cell move;
    final double prior;
    int visits;
    @Nullable Node child;

    Edge(Cell move, double prior) {
      this.move = move;
      this.prior = prior;
    }

    double value() {
      return -requireNonNull(child).value;
    }
  }

  /** A position, shared by all the lines that reach it. It has no edges once the mover has lost. */
  private static final class Node {
    final Position position;
    final List<Edge> edges;
    final double estimate;
    double value;
    int visits = 1;

    Node(Position position, List<Edge> edges, double estimate) {
      this.position = position;
      this.edges = edges;
      this.estimate = estimate;
      value = estimate;
    }

    /** Edges are first tried in their order, the likeliest first. */
    List<Edge> tried() {
      int count = 0;
      while (count < edges.size() && edges.get(count).visits > 0) {
        count++;
      }
      return edges.subList(0, count);
    }

    List<Edge> mostVisited() {
      return tried().stream()
          .sorted(
              Comparator.<Edge>comparingInt(edge -> edge.visits)
                  .thenComparingDouble(Edge::value)
                  .reversed())
          .toList();
    }
  }

  private final Opinion.Source opinions;
  private final Map<Position, Node> nodes = new HashMap<>();
  private final Node root;

  Lookahead(Position position, Opinion first, Opinion.Source opinions) {
    this.opinions = opinions;
    root = node(position, first);
  }

  /** Returns the line expected after so many visits, or as many as the budget allows. */
  List<Cell> line(int visits, Budget budget) {
    for (int done = 0; isWorthGoingOn(done, visits) && budget.tryNode(); done++) {
      visit(root);
    }
    List<Cell> line = new ArrayList<>();
    for (Node node = root; !node.tried().isEmpty(); ) {
      Edge best = node.mostVisited().getFirst();
      line.add(best.move);
      node = requireNonNull(best.child);
    }
    return line.isEmpty() ? List.of(root.edges.getFirst().move) : line;
  }

  private boolean isWorthGoingOn(int done, int visits) {
    boolean decided = Math.abs(root.value) > DECIDED_VALUE && done >= DECIDED_SHARE * visits;
    return done < visits && !decided && canChange(visits - done);
  }

  private boolean canChange(int visitsLeft) {
    int most = 0;
    int second = 0;
    for (Edge edge : root.tried()) {
      second = Math.max(second, Math.min(most, edge.visits));
      most = Math.max(most, edge.visits);
    }
    return root.edges.size() > 1 && most - second <= visitsLeft;
  }

  private void visit(Node node) {
    if (node.edges.isEmpty()) {
      return;
    }
    Edge edge = select(node);
    if (edge.child == null) {
      edge.child = nodes.computeIfAbsent(node.position.play(edge.move), this::leaf);
    } else {
      visit(edge.child);
    }
    edge.visits++;
    node.visits++;
    double total = node.estimate;
    for (Edge tried : node.tried()) {
      total += tried.visits * tried.value();
    }
    node.value = total / node.visits;
  }

  private static Edge select(Node node) {
    // Values near a win or a loss lie closer together.
    double spread = Math.sqrt(1.1 - 0.9 * node.value * node.value);
    double reach = EXPLORATION * spread * Math.sqrt(node.visits);
    Edge best = node.edges.getFirst();
    double bestScore = Double.NEGATIVE_INFINITY;
    double triedPrior = 0;
    for (Edge edge : node.edges) {
      boolean untried = edge.visits == 0;
      double value =
          untried ? node.value - UNTRIED_PENALTY * spread * Math.sqrt(triedPrior) : edge.value();
      double score = value + reach * edge.prior / (1 + edge.visits);
      if (score > bestScore) {
        best = edge;
        bestScore = score;
      }
      if (untried) {
        break;
      }
      triedPrior += edge.prior;
    }
    return best;
  }

  private Node leaf(Position position) {
    return position.connected() == null
        ? node(position, opinions.on(position))
        : new Node(position, List.of(), -1);
  }

  private static Node node(Position position, Opinion opinion) {
    double[] logits = opinion.logits;
    double highest = Arrays.stream(logits).max().orElseThrow();
    List<Integer> likely =
        IntStream.range(0, logits.length)
            .filter(index -> logits[index] >= highest - LOGIT_RANGE)
            .boxed()
            .sorted(Comparator.comparingDouble(index -> -logits[index]))
            .limit(MOST_EDGES)
            .toList();
    double[] weights = new double[likely.size()];
    double total = 0;
    for (int rank = 0; rank < weights.length; rank++) {
      weights[rank] = StrictMath.exp((logits[likely.get(rank)] - highest) / POLICY_TEMPERATURE);
      total += weights[rank];
    }
    List<Edge> edges = new ArrayList<>(weights.length);
    for (int rank = 0; rank < weights.length; rank++) {
      edges.add(new Edge(opinion.cells.get(likely.get(rank)), weights[rank] / total));
    }
    return new Node(position, edges, opinion.value);
  }
}
