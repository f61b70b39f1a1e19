package dev.hexbridge.core.search.mcts;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The positions searched so far, each held once, in bounded memory. */
final class NodeTable {
  private static final int FIRST_THRESHOLD = 8;

  private final long capacity;
  private final Set<SearchNode> roots = new HashSet<>();
  private Map<Position, SearchNode> nodes = new HashMap<>();
  private long bytes;

  NodeTable(long capacityBytes) {
    this.capacity = capacityBytes;
  }

  SearchNode node(Position position) {
    return nodes.computeIfAbsent(position, NodeTable::newNode);
  }

  /** Returns a position's node, which is kept until the roots are released. */
  SearchNode root(Position position) {
    SearchNode root = node(position);
    roots.add(root);
    return root;
  }

  /** Returns a position's node if it has one. */
  @Nullable SearchNode find(Position position) {
    return nodes.get(position);
  }

  void releaseRoots() {
    roots.clear();
  }

  /** Drops all that does not lie below a position. No visit may be waiting. */
  void keepOnly(Position position) {
    releaseRoots();
    root(position);
    keepVisited(0);
  }

  void charge(int addedBytes) {
    bytes += addedBytes;
  }

  /** When memory is short, drops the least visited subtrees. No visit may be waiting. */
  void makeRoom() {
    if (bytes > capacity) {
      for (int least = FIRST_THRESHOLD; bytes > capacity / 2 && least > 0; least *= 2) {
        keepVisited(least);
      }
    }
  }

  private void keepVisited(int leastVisits) {
    nodes = new HashMap<>();
    bytes = 0;
    roots.forEach(root -> keep(root, leastVisits));
  }

  private void keep(SearchNode node, int leastVisits) {
    if (nodes.putIfAbsent(node.position, node) != null) {
      return;
    }
    // A won node keeps its edges, since one of them is the winning move.
    if (node.visits < leastVisits && !node.isWon() && !roots.contains(node)) {
      node.collapse();
    }
    bytes += node.bytes();
    for (int edge = 0; edge < node.opened; edge++) {
      keep(node.child(edge), leastVisits);
    }
  }

  private static SearchNode newNode(Position position) {
    SearchNode node = new SearchNode(position);
    Colour winner = position.connected();
    if (winner != null) {
      node.prove(winner == position.toMove());
    }
    return node;
  }
}
