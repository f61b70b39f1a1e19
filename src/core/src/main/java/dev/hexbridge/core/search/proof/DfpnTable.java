package dev.hexbridge.core.search.proof;

import static dev.hexbridge.core.search.proof.Hashes.mix;
import static dev.hexbridge.core.tactics.Points.COUNT;
import static dev.hexbridge.core.tactics.Points.EDGES;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.tactics.ColourGraph;
import dev.hexbridge.core.tactics.GraphBoard;
import dev.hexbridge.core.tactics.PointSet;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * The nodes of one search, within a cap on memory. When it is full, the nodes that took the least
 * work are dropped, and found again if they are needed.
 */
final class DfpnTable {
  private final Map<Key, DfpnNode> nodes = new ConcurrentHashMap<>();
  private final AtomicLong bytes = new AtomicLong();
  private final long maxBytes;

  /**
   * A 128-bit hash of the game that is left: which empty cells red's stones join to which. Boards
   * that differ only in stones that no longer matter share one.
   */
  record Key(long one, long other) {
    static Key of(GraphBoard board, Colour mover) {
      ColourGraph graph = board.graph(Colour.RED);
      PointSet cells = graph.cells;
      long one = mover == Colour.RED ? 1 : 2;
      long other = -one;
      for (int cell = cells.first(); cell < COUNT; cell = cells.after(cell)) {
        long low = graph.reachLow(cell) & cells.low;
        long high = graph.reachHigh(cell) & (cells.high | EDGES);
        one = mix(mix(one + low) + high) + cell;
        other = mix(mix(other ^ high) ^ low) - cell;
      }
      return new Key(mix(one), mix(other));
    }

    // A record's own methods are linked at first use, which costs a short solve a tenth of its
    // time.
    @Override
    public boolean equals(@Nullable Object object) {
      return object instanceof Key key && key.one == one && key.other == other;
    }

    @Override
    public int hashCode() {
      return (int) one;
    }
  }

  DfpnTable(long maxBytes) {
    this.maxBytes = maxBytes;
  }

  @Nullable DfpnNode find(Key key) {
    return nodes.get(key);
  }

  long bytes() {
    return bytes.get();
  }

  /** Stores a node and returns it, or returns the one that another thread stored first. */
  DfpnNode store(Key key, DfpnNode node) {
    if (bytes.addAndGet(node.bytes()) > maxBytes) {
      collectGarbage();
    }
    DfpnNode earlier = nodes.putIfAbsent(key, node);
    return earlier == null ? node : earlier;
  }

  /** Stores a node in place of any other, unless that one is solved. */
  void update(Key key, DfpnNode node) {
    DfpnNode earlier = nodes.get(key);
    if (earlier != null && earlier.winner() == null) {
      nodes.remove(key);
      bytes.addAndGet(-earlier.bytes());
    }
    store(key, node);
  }

  private synchronized void collectGarbage() {
    if (bytes.get() <= maxBytes) {
      return;
    }
    long[] bytesByPriority = new long[Long.SIZE + 2];
    nodes.values().forEach(node -> bytesByPriority[priority(node)] += node.bytes());
    long kept = 0;
    int lowest = bytesByPriority.length;
    while (lowest > 0 && kept + bytesByPriority[lowest - 1] <= maxBytes * 3 / 4) {
      kept += bytesByPriority[--lowest];
    }
    int lowestKept = lowest;
    nodes.values().removeIf(node -> priority(node) < lowestKept);
    bytes.set(kept);
  }

  /** A proof is smaller than an open node, and saves all of its work each time that it is met. */
  private static int priority(DfpnNode node) {
    return Long.SIZE - Long.numberOfLeadingZeros(node.work()) + (node.winner() == null ? 0 : 1);
  }
}
