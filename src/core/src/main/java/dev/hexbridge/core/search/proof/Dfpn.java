package dev.hexbridge.core.search.proof;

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
 * One thread's depth-first proof-number search.
 *
 * <p>Every proof has a <em>carrier</em>: the winner still wins if the loser is given all the empty
 * cells outside it. So a refuted move takes with it every sibling outside the refutation's carrier.
 * For that to be sound, a carrier includes each cell that was filled in for the winner on the way.
 */
final class Dfpn {
  private final DfpnTable table;
  private final ProofObserver observer;
  private final StaticAnalysis analysis = new StaticAnalysis();
  private final MoveOrdering ordering = new MoveOrdering(analysis);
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
  }

  Dfpn(DfpnTable table, ProofObserver observer) {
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

    frame(0).board.copy(board);
    DfpnNode root = findOrExpand(0, mover);
    if (root != null) {
      search(root, 0, mover, Float.POSITIVE_INFINITY, Float.POSITIVE_INFINITY);
    }
    return root;
  }

  /** Reads the carrier of the root that was just solved, on the board as it was given. */
  void rootCarrier(DfpnNode root, Colour winner, PointSet cells) {
    carrierBeforeFill(root, 0, winner, cells);
  }

  private void search(
      DfpnNode node, int depth, Colour mover, float proofLimit, float disproofLimit) {
    Frame frame = frame(depth);
    frame.node = node;
    if (node.winner() == null) {
      probeProofCache(node, frame.board, mover);
    }
    while (node.winner() == null && !stopped) {
      // 1. Rank more moves if those in hand have all lost.
      Mustplay unranked = node.unranked();
      if (unranked != null) {
        rerank(node, frame.board, mover, unranked);
        continue;
      }
      // 2. Choose a move, or go back up if this node has grown too dear.
      if (!node.enter(proofLimit, disproofLimit, frame.step)) {
        if (depth == 0) {
          continue;
        }
        return;
      }
      // 3. Search the move.
      int move = frame.step.move;
      long expandedBefore = expanded;
      GraphBoard next = frame(depth + 1).board;
      next.copy(frame.board);
      next.place(move, mover);
      DfpnNode child = findOrExpand(depth + 1, mover.opponent());
      if (child != null) {
        search(child, depth + 1, mover.opponent(), frame.step.proofLimit, frame.step.disproofLimit);
      }
      // 4. Take in what it showed.
      Colour winner = child == null ? null : child.winner();
      node.leave(move, winner == null ? child : null, expanded - expandedBefore);
      if (child != null && winner != null) {
        carrierBeforeFill(child, depth + 1, winner, carrier);
        if (winner == mover) {
          carrier.add(move);
          node.setSolved(mover, move, carrier);
        } else {
          node.refute(winner, frame.board.graph(winner), carrier);
        }
        if (node.winner() != null) {
          observer.solved(frame.board, mover, node);
          cacheProof(node, frame.board, mover);
        }
      }
      // 5. Go back up if another thread has made this line pointless.
      if (!isLineRelevant(depth)) {
        return;
      }
    }
  }

  /** Fills a ply's board, and finds or makes its node. Returns null if the search must stop. */
  private @Nullable DfpnNode findOrExpand(int depth, Colour mover) {
    GraphBoard board = frame(depth).board;
    analysis.fill(board);
    if (board.connected() != null) {
      return expand(board, mover);
    }
    DfpnTable.Key key = DfpnTable.Key.of(board, mover);
    DfpnNode known = table.find(key);
    if (known != null) {
      return known;
    }
    stopped = !mayExpand.getAsBoolean();
    if (stopped) {
      return null;
    }
    expanded++;
    DfpnNode node = expand(board, mover);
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

  /** Applies the cached proofs to an open node, on each visit, since there may be new ones. */
  private void probeProofCache(DfpnNode node, GraphBoard board, Colour mover) {
    VcPatterns wins = analysis.proofCache(board, mover).wins();
    if (wins.next(board, carrier)) {
      node.setSolved(mover, wins.key(), carrier);
      return;
    }
    Colour opponent = mover.opponent();
    VcPatterns threats = analysis.proofCache(board, opponent).wins();
    while (node.winner() == null && threats.next(board, carrier)) {
      if (threats.key() == StaticAnalysis.ANY_MOVE) {
        node.setSolved(opponent, StaticAnalysis.ANY_MOVE, carrier);
        return;
      }
      node.refute(opponent, board.graph(opponent), carrier);
    }
    cacheProof(node, board, mover);
  }

  private DfpnNode expand(GraphBoard board, Colour mover) {
    Colour winner = analysis.winner(board, mover);
    if (winner != null) {
      return new DfpnNode(winner, analysis.winningMove(), analysis.carrier());
    }
    Mustplay mustplay = analysis.mustplay().copy();
    return new DfpnNode(mustplay, ordering.rank(board, mover, mustplay));
  }

  /** The board may have other groups than when its node was made, and so show a winner now. */
  private void rerank(DfpnNode node, GraphBoard board, Colour mover, Mustplay mustplay) {
    Colour winner = analysis.winner(board, mover);
    if (winner != null) {
      node.setSolved(winner, analysis.winningMove(), analysis.carrier());
    } else if (mustplay.isLost(board.graph(mover.opponent()), carrier)) {
      node.setSolved(mover.opponent(), StaticAnalysis.ANY_MOVE, carrier);
    } else {
      node.rerank(ordering.rank(board, mover, mustplay));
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

  private Frame frame(int depth) {
    if (depth == line.size()) {
      line.add(new Frame());
    }
    return line.get(depth);
  }
}
