package dev.hexbridge.core.search.budget;

import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.StopReason;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** One search's running account against its {@link Limits}. It belongs to one thread. */
public final class Budget {
  private final Limits limits;
  private final long startNanos = System.nanoTime();
  private final long allowedNanos;
  private final int nodesPerClockRead;
  private long nodes;
  private long nextClockRead;
  private @Nullable StopReason stoppedBy;

  /**
   * Starts the clock.
   *
   * @param nodesPerClockRead how rarely to look at the clock and for cancellation: 1 for dear
   *     nodes, more where a node costs little more than the look
   */
  public Budget(Limits limits, int nodesPerClockRead) {
    this.limits = limits;
    this.allowedNanos = limits.time().toNanos();
    this.nodesPerClockRead = nodesPerClockRead;
  }

  /** Counts one node if the limits allow another. Once it has said no, it always does. */
  public boolean tryNode() {
    if (nodes >= nextClockRead || nodes >= limits.maxNodes() || stoppedBy != null) {
      nextClockRead = nodes + nodesPerClockRead;
      if (!hasRoom()) {
        return false;
      }
    }
    nodes++;
    return true;
  }

  /** Looks at every limit now, and tells whether they allow another node. */
  public boolean hasRoom() {
    if (stoppedBy != null) {
      return false;
    }
    if (nodes >= limits.maxNodes()) {
      stoppedBy = StopReason.NODES;
      return false;
    }
    limits.yieldPoint().run();
    if (limits.cancelled().getAsBoolean()) {
      stoppedBy = StopReason.CANCELLED;
    } else if (System.nanoTime() - startNanos >= allowedNanos) {
      stoppedBy = StopReason.TIME;
    }
    return stoppedBy == null;
  }

  /** Counts nodes that were visited elsewhere, such as by an inner search. */
  public void charge(long visited) {
    nodes += visited;
  }

  /** Returns the limit that ended the search, or null while it may go on. */
  public @Nullable StopReason stoppedBy() {
    return stoppedBy;
  }

  /** Returns the nodes counted so far. */
  public long nodes() {
    return nodes;
  }

  /** Returns the time since the start. */
  public Duration elapsed() {
    return Duration.ofNanos(System.nanoTime() - startNanos);
  }

  /** Returns what is left of the limits, for an inner search. */
  public Limits remaining() {
    long nanosLeft = allowedNanos - (System.nanoTime() - startNanos);
    return limits
        .withTime(Duration.ofNanos(Math.max(0, nanosLeft)))
        .withMaxNodes(Math.max(0, limits.maxNodes() - nodes));
  }
}
