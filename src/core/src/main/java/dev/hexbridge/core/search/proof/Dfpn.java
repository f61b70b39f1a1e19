package dev.hexbridge.core.search.proof;

import static dev.hexbridge.core.tactics.Points.COUNT;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.tactics.GraphBoard;
import dev.hexbridge.core.tactics.Mustplay;
import dev.hexbridge.core.tactics.PointSet;
import dev.hexbridge.core.tactics.StaticAnalysis;
import dev.hexbridge.core.tactics.VcPatterns;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * One thread's depth-first proof-number search. A move's turn ends after a number of new nodes, and
 * not at thresholds on its proof numbers, which are only a model's guesses.
 *
 * <p>Every proof has a <em>carrier</em>: the winner still wins if the loser is given all the empty
 * cells outside it. So a refuted move takes with it every sibling outside the refutation's carrier.
 * For that to be sound, a carrier includes each cell that was filled in for the winner on the way.
 */
final class Dfpn {
  /**
   * A node that the table has dropped gets this many times its lost work at once. Short turns would
   * each be dropped again, and get nowhere.
   */
  private static final int CATCH_UP = 3;

  private final DfpnTable table;
  private final @Nullable ProofLog log;
  private final ProofObserver observer;
  private final StaticAnalysis analysis = new StaticAnalysis();
  private final MoveHistory history = new MoveHistory();
  private final MoveOrdering ordering = new MoveOrdering(analysis, history);
  private final PointSet carrier = new PointSet();
  private final List<Frame> line = new ArrayList<>();
  private BooleanSupplier mayExpand = () -> false;
  private boolean stopped;

  private long expanded;

  /** One ply of the line that is being searched. */
  private static final class Frame {
    final GraphBoard board = new GraphBoard();
    final DfpnNode.Step step = new DfpnNode.Step();
    @Nullable DfpnNode node;

    /** The move that led here from the last ply's present board, if any. */
    int reachedBy = MoveFeatures.NO_MOVE;

    /** Null if a colour is connected. */
    DfpnTable.@Nullable Key key;
  }

  Dfpn(DfpnTable table, @Nullable ProofLog log, ProofObserver observer) {
    this.log = log;
    this.table = table;
    this.observer = observer;
  }

  /**
   * Searches a board until it is solved or no more nodes are allowed.
   *
   * @param nodeAllowed asked before each new node
   * @return the root, or null if even that was not allowed
   */
  @Nullable DfpnNode solve(GraphBoard board, Colour mover, BooleanSupplier nodeAllowed) {
    mayExpand = nodeAllowed;
    stopped = false;
    frame(0).node = null;
    frame(0).board.copy(board);
    fill(0, mover);
    DfpnNode root = findOrExpand(0, mover);
    if (root != null) {
      search(root, 0, mover, Long.MAX_VALUE);
    }
    return root;
  }

  /** Reads the carrier of the root that was just solved, on the board as it was given. */
  void rootCarrier(DfpnNode root, Colour winner, PointSet cells) {
    carrierBeforeFill(root, 0, winner, cells);
  }

  /** Returns the live cells of the last root that have left its mustplay, if it is still open. */
  PointSet refutedAtRoot() {
    PointSet refuted = new PointSet();
    PointSet cells = frame(0).board.cells();
    DfpnNode root = frame(0).node;
    for (int move = cells.first(); root != null && move < COUNT; move = cells.after(move)) {
      if (root.winner() == null && !root.dependsOn(move)) {
        refuted.add(move);
      }
    }
    return refuted;
  }

  /** Searches a node until it is solved, or this thread's count of nodes reaches a number. */
  private void search(DfpnNode node, int depth, Colour mover, long until) {
    Frame frame = frame(depth);
    frame.node = node;
    if (node.winner() == null) {
      probeProofCache(node, frame.board, mover);
      report(node, frame.board, mover, 0);
    }
    while (node.winner() == null && !stopped) {
      // 1. Rank more moves if those in hand have all lost.
      Mustplay unranked = node.unranked();
      if (unranked != null) {
        rerank(node, frame.board, mover, unranked);
        report(node, frame.board, mover, 0);
        continue;
      }
      // 2. Choose a move, or go back up if this node's turn is over.
      if (!node.enter(until - expanded, frame.step)) {
        if (depth == 0) {
          continue;
        }
        return;
      }
      // 3. Search the move.
      int move = frame.step.move;
      long expandedBefore = expanded;
      Frame next = frame(depth + 1);
      if (next.reachedBy != move) {
        next.reachedBy = move;
        next.board.copy(frame.board);
        next.board.place(move, mover);
        fill(depth + 1, mover.opponent());
      }
      DfpnNode child = findOrExpand(depth + 1, mover.opponent());
      if (child != null) {
        long catchUp = expanded > expandedBefore ? CATCH_UP * frame.step.spent : 0;
        search(child, depth + 1, mover.opponent(), expandedBefore + frame.step.nodes + catchUp);
      }
      // 4. Take in what it showed.
      Colour winner = child == null ? null : child.winner();
      node.leave(move, winner == null ? child : null, expanded - expandedBefore);
      if (child != null && winner != null) {
        history.add(frame.board, mover, lastMove(depth), move, winner == mover);
        carrierBeforeFill(child, depth + 1, winner, carrier);
        if (winner == mover) {
          carrier.add(move);
          node.setSolved(mover, move, carrier);
        } else {
          node.refute(winner, frame.board.graph(winner), carrier);
        }
        cacheProof(node, frame.board, mover);
      }
      report(node, frame.board, mover, expanded - expandedBefore);
      // 5. Go back up if another thread has made this line pointless.
      if (!isLineRelevant(depth)) {
        return;
      }
    }
  }

  /** Tells the observer and the log of a step, which took some nodes. */
  private void report(DfpnNode node, GraphBoard board, Colour mover, long nodes) {
    if (node.winner() != null) {
      observer.solved(node, mover);
    }
    if (log != null && ProofLog.isDue(node, nodes)) {
      log.add(DfpnTable.Key.of(board, mover), node);
    }
  }

  private void fill(int depth, Colour mover) {
    Frame frame = frame(depth);
    analysis.fill(frame.board);
    frame.key = frame.board.connected() == null ? DfpnTable.Key.of(frame.board, mover) : null;
    frame(depth + 1).reachedBy = MoveFeatures.NO_MOVE;
  }

  /** Finds or makes a ply's node. Returns null if the search must stop. */
  private @Nullable DfpnNode findOrExpand(int depth, Colour mover) {
    GraphBoard board = frame(depth).board;
    DfpnTable.Key key = frame(depth).key;
    if (key == null) {
      return expand(board, mover, lastMove(depth));
    }
    DfpnNode known = table.find(key);
    if (known != null) {
      return known;
    }
    DfpnNode node = log == null ? null : log.find(key);
    if (node == null) {
      stopped = !mayExpand.getAsBoolean();
      if (stopped) {
        return null;
      }
      expanded++;
      node = expand(board, mover, lastMove(depth));
    }
    cacheProof(node, board, mover);
    return table.store(key, node);
  }

  /** Caches a loss of the mover; a win is one of those with a stone missing. */
  private void cacheProof(DfpnNode node, GraphBoard board, Colour mover) {
    if (node.winner() == mover.opponent()) {
      node.carrier(carrier);
      analysis.proofCache(board, mover.opponent()).store(board, carrier);
    }
  }

  /** Applies to an open node the proofs that were cached since its last visit. */
  private void probeProofCache(DfpnNode node, GraphBoard board, Colour mover) {
    Colour opponent = mover.opponent();
    DfpnNode.Probe last = node.probe();
    if (last == null || last.analysis() != analysis) {
      last = new DfpnNode.Probe(analysis, 0, 0);
    }
    markProbed(node, board, mover);
    VcPatterns wins = analysis.proofCache(board, mover).wins(last.ownProofs());
    if (wins.next(board, carrier)) {
      node.setSolved(mover, wins.key(), carrier);
      return;
    }
    VcPatterns threats = analysis.proofCache(board, opponent).wins(last.opposingProofs());
    while (node.winner() == null && threats.next(board, carrier)) {
      if (threats.key() == StaticAnalysis.ANY_MOVE) {
        node.setSolved(opponent, StaticAnalysis.ANY_MOVE, carrier);
        return;
      }
      node.refute(opponent, board.graph(opponent), carrier);
    }
    cacheProof(node, board, mover);
  }

  private void markProbed(DfpnNode node, GraphBoard board, Colour mover) {
    node.setProbe(
        new DfpnNode.Probe(
            analysis,
            analysis.proofCache(board, mover).winCount(),
            analysis.proofCache(board, mover.opponent()).winCount()));
  }

  private DfpnNode expand(GraphBoard board, Colour mover, int lastMove) {
    Colour winner = analysis.winner(board, mover);
    if (winner != null) {
      return new DfpnNode(winner, analysis.winningMove(), analysis.carrier());
    }
    Mustplay mustplay = analysis.mustplay().copy();
    DfpnNode node = new DfpnNode(mustplay, ordering.rank(board, mover, lastMove, mustplay));
    // The analysis has just used every cached proof.
    markProbed(node, board, mover);
    observer.opened(node, ordering.features());
    return node;
  }

  /** The board may have other groups than when its node was made, and so show a winner now. */
  private void rerank(DfpnNode node, GraphBoard board, Colour mover, Mustplay mustplay) {
    Colour winner = analysis.winner(board, mover);
    if (winner != null) {
      node.setSolved(winner, analysis.winningMove(), analysis.carrier());
    } else if (mustplay.isLost(board.graph(mover.opponent()), carrier)) {
      node.setSolved(mover.opponent(), StaticAnalysis.ANY_MOVE, carrier);
    } else {
      node.rerank(ordering.rank(board, mover, MoveFeatures.NO_MOVE, mustplay));
    }
  }

  private void carrierBeforeFill(DfpnNode node, int depth, Colour winner, PointSet cells) {
    node.carrier(cells);
    cells.addAll(frame(depth).board.captured(winner));
  }

  private boolean isLineRelevant(int depth) {
    for (int ply = 0; ply < depth; ply++) {
      Frame frame = line.get(ply);
      if (frame.node != null && !frame.node.dependsOn(frame.step.move)) {
        return false;
      }
    }
    return true;
  }

  private int lastMove(int depth) {
    return depth == 0 ? MoveFeatures.NO_MOVE : frame(depth - 1).step.move;
  }

  private Frame frame(int depth) {
    if (depth == line.size()) {
      line.add(new Frame());
    }
    return line.get(depth);
  }
}
