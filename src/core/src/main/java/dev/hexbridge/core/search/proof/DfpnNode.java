package dev.hexbridge.core.search.proof;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.tactics.ColourGraph;
import dev.hexbridge.core.tactics.Mustplay;
import dev.hexbridge.core.tactics.PointSet;
import dev.hexbridge.core.tactics.StaticAnalysis;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * What a search knows of one filled board. Threads share it.
 *
 * <p>An open node holds its most promising moves, each with two estimates of work: its
 * <em>proof</em> number, to show that it wins, and its <em>disproof</em> number, to show that it
 * loses. They are kept here, not read from the children, so the table may drop any node at any
 * time.
 */
public final class DfpnNode {
  /**
   * A move's turn lasts for this share of the nodes that it has had. So turns grow until one is
   * enough for a proof, however little the table keeps between them.
   */
  private static final float TURN_SHARE = 0.15f;

  /** How much dearer a move looks for each other thread that is working on it. */
  private static final float VIRTUAL_LOSS = 2;

  /** Sums grow without bound where lines transpose. */
  private static final float MAX_NUMBER = 1e30f;

  private static final int SOLVED_BYTES = 136;
  private static final int OPEN_BYTES = SOLVED_BYTES + 48 + 24 + 32;

  private volatile @Nullable Colour winner;
  private int winningMove = StaticAnalysis.ANY_MOVE;
  private long carrierLow;
  private long carrierHigh;

  private @Nullable Mustplay mustplay;
  private DfpnChildren children = DfpnChildren.NONE;
  private @Nullable Probe probe;
  private float proof;
  private float disproof;
  private long work = 1;

  /** A thread's next step: a move, the new nodes that its turn may take, and those it has had. */
  static final class Step {
    int move;
    long nodes;
    long spent;
  }

  /** How many of each side's proofs a thread had cached when it last tried them on this node. */
  record Probe(StaticAnalysis analysis, long ownProofs, long opposingProofs) {}

  DfpnNode(Mustplay mustplay, DfpnChildren children) {
    this.mustplay = mustplay;
    this.children = children;
  }

  DfpnNode(Colour winner, int winningMove, PointSet carrier) {
    setSolved(winner, winningMove, carrier);
  }

  /**
   * Writes a letter, and the work as a float. For {@code R} and {@code B}, the winners, the winning
   * move and the carrier follow; for {@code O}, the mustplay and the children.
   */
  synchronized void write(ByteBuffer out) {
    out.put((byte) (winner == null ? 'O' : winner == Colour.RED ? 'R' : 'B'))
        .putFloat((float) work);
    if (mustplay == null) {
      out.put((byte) winningMove).putLong(carrierLow).putLong(carrierHigh);
    } else {
      mustplay.write(out);
      children.write(out);
    }
  }

  static DfpnNode read(ByteBuffer in) {
    byte letter = in.get();
    long work = (long) in.getFloat();
    DfpnNode node;
    if (letter == 'O') {
      node = new DfpnNode(Mustplay.read(in), DfpnChildren.read(in));
    } else {
      int move = in.get();
      PointSet carrier = new PointSet();
      carrier.set(in.getLong(), in.getLong());
      node = new DfpnNode(letter == 'R' ? Colour.RED : Colour.BLUE, move, carrier);
    }
    node.work = work;
    return node;
  }

  public @Nullable Colour winner() {
    return winner;
  }

  public int winningMove() {
    return winningMove;
  }

  /** Reads the cells that the winner needs. */
  void carrier(PointSet cells) {
    cells.set(carrierLow, carrierHigh);
  }

  /** Returns the number of nodes made below this one, and this one. */
  public synchronized long work() {
    return work;
  }

  /** Returns the memory that this node and its entry in the table take. */
  synchronized int bytes() {
    return winner != null ? SOLVED_BYTES : OPEN_BYTES + children.bytes();
  }

  /** Tells whether the result still depends on a move. */
  synchronized boolean dependsOn(int move) {
    return mustplay != null && mustplay.allows(move);
  }

  /** Returns a copy of the mustplay if every move in hand has lost and others remain, or null. */
  synchronized @Nullable Mustplay unranked() {
    return mustplay != null && children.count == 0 ? mustplay.copy() : null;
  }

  synchronized void rerank(DfpnChildren ranked) {
    if (mustplay != null && children.count == 0) {
      ranked.retain(mustplay);
      children = ranked;
    }
  }

  synchronized @Nullable Probe probe() {
    return probe;
  }

  synchronized void setProbe(Probe latest) {
    probe = winner == null ? latest : null;
  }

  /** Updates the node's numbers, and starts on the cheapest move to prove if any nodes are left. */
  synchronized boolean enter(long nodesLeft, Step step) {
    int best = -1;
    float cheapest = Float.POSITIVE_INFINITY;
    float sum = 0;
    for (int index = 0; index < children.count; index++) {
      float cost = children.proof(index) * weight(index);
      if (cost < cheapest) {
        cheapest = cost;
        best = index;
      }
      sum += children.disproof(index);
    }
    if (best < 0) {
      return false;
    }
    proof = Math.min(cheapest, MAX_NUMBER);
    disproof = Math.min(sum, MAX_NUMBER);
    if (nodesLeft <= 0) {
      return false;
    }
    step.move = children.move(best);
    step.nodes = Math.min(nodesLeft, 1 + (long) (TURN_SHARE * children.work(best)));
    step.spent = (long) children.work(best);
    children.addThreads(best, 1);
    return true;
  }

  private float weight(int index) {
    return children.handicap(index) * (1 + VIRTUAL_LOSS * children.threads(index));
  }

  /** Ends a step, and takes over the numbers of a child that is still open. */
  void leave(int move, @Nullable DfpnNode openChild, long nodes) {
    float childProof = 0;
    float childDisproof = 0;
    long childWork = 0;
    if (openChild != null) {
      synchronized (openChild) {
        childProof = openChild.proof;
        childDisproof = openChild.disproof;
        childWork = openChild.work;
      }
    }
    synchronized (this) {
      work += nodes;
      int index = children.indexOf(move);
      if (index >= 0) {
        children.addThreads(index, -1);
        children.setWork(index, Math.max((float) childWork, children.work(index) + nodes));
        if (childProof > 0) {
          children.setNumbers(index, childDisproof, childProof);
        }
      }
    }
  }

  /** Rules out every move outside the carrier of a refutation, which may decide the node. */
  synchronized void refute(Colour opponent, ColourGraph opposing, PointSet carrier) {
    if (mustplay != null && mustplay.isNarrowedBy(carrier)) {
      mustplay.meet(opposing, carrier);
      children.retain(mustplay);
      if (mustplay.isLost(opposing, carrier)) {
        setSolved(opponent, StaticAnalysis.ANY_MOVE, carrier);
      }
    }
  }

  synchronized void setSolved(Colour provenWinner, int move, PointSet carrier) {
    if (winner == null) {
      mustplay = null;
      probe = null;
      children = DfpnChildren.NONE;
      winningMove = move;
      carrierLow = carrier.low;
      carrierHigh = carrier.high;
      // Written last, so that a thread which sees the winner sees the rest.
      winner = provenWinner;
    }
  }
}
