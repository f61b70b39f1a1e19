package dev.hexbridge.core.search.proof;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.tactics.Board;
import dev.hexbridge.core.tactics.Deduction;
import dev.hexbridge.core.tactics.Mustplay;
import dev.hexbridge.core.tactics.PointSet;
import dev.hexbridge.core.tactics.Precedents;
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
  /** Sees each board that takes a search to solve; training learns from these. */
  interface Observer {
    void solved(Board board, Colour mover, Node node);
  }

  private final Table table;
  private final Observer observer;
  private final Deduction deduction = new Deduction();
  private final Ranker ranker = new Ranker(deduction);
  private final PointSet carrier = new PointSet();
  private final List<Frame> line = new ArrayList<>();
  private BooleanSupplier mayExpand = () -> false;
  private boolean stopped;

  private long expanded;

  /** One ply of the line that is being searched. */
  private static final class Frame {
    final Board board = new Board();
    final Node.Step step = new Node.Step();
    @Nullable Node node;
  }

  Dfpn(Table table, Observer observer) {
    this.table = table;
    this.observer = observer;
  }

  /**
   * Searches a board until it is solved or no more nodes are granted.
   *
   * @param grant asked before each new node
   * @return the root, or null if even that was not granted
   */
  @Nullable Node solve(Board board, Colour mover, BooleanSupplier grant) {
    mayExpand = grant;
    stopped = false;

    frame(0).board.copy(board);
    Node root = reach(0, mover);
    if (root != null) {
      search(root, 0, mover, Float.POSITIVE_INFINITY, Float.POSITIVE_INFINITY);
    }
    return root;
  }

  /** Reads the carrier of the root that was just solved, on the board as it was given. */
  void rootCarrier(Node root, Colour winner, PointSet cells) {
    carrierBeforeFill(root, 0, winner, cells);
  }

  private void search(Node node, int depth, Colour mover, float proofLimit, float disproofLimit) {
    Frame frame = frame(depth);
    frame.node = node;
    if (node.winner() == null) {
      recall(node, frame.board, mover);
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
      Board next = frame(depth + 1).board;
      next.copy(frame.board);
      next.place(move, mover);
      Node child = reach(depth + 1, mover.opponent());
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
          node.settle(mover, move, carrier);
        } else {
          node.refute(winner, frame.board.graph(winner), carrier);
        }
        if (node.winner() != null) {
          observer.solved(frame.board, mover, node);
          remember(node, frame.board, mover);
        }
      }
      // 5. Go back up if another thread has made this line pointless.
      if (!isAwaited(depth)) {
        return;
      }
    }
  }

  /** Fills a ply's board, and finds or makes its node. Returns null if the search must stop. */
  private @Nullable Node reach(int depth, Colour mover) {
    Board board = frame(depth).board;
    deduction.fill(board);
    if (board.connected() != null) {
      return expand(board, mover);
    }
    Table.Key key = Table.Key.of(board, mover);
    Node known = table.find(key);
    if (known != null) {
      return known;
    }
    stopped = !mayExpand.getAsBoolean();
    if (stopped) {
      return null;
    }
    expanded++;
    Node node = expand(board, mover);
    remember(node, board, mover);
    return table.store(key, node);
  }

  /** Learns from a loss of the mover; a win is one of those with a stone missing. */
  private void remember(Node node, Board board, Colour mover) {
    if (node.winner() == mover.opponent()) {
      node.carrier(carrier);
      deduction.lessons(board, mover.opponent()).learn(board, carrier);
    }
  }

  /** Applies the precedents to an open node, on each visit, since there may be new ones. */
  private void recall(Node node, Board board, Colour mover) {
    Precedents wins = deduction.lessons(board, mover).wins();
    if (wins.next(board, carrier)) {
      node.settle(mover, wins.key(), carrier);
      return;
    }
    Colour opponent = mover.opponent();
    Precedents threats = deduction.lessons(board, opponent).wins();
    while (node.winner() == null && threats.next(board, carrier)) {
      if (threats.key() == Deduction.ANY_MOVE) {
        node.settle(opponent, Deduction.ANY_MOVE, carrier);
        return;
      }
      node.refute(opponent, board.graph(opponent), carrier);
    }
    remember(node, board, mover);
  }

  private Node expand(Board board, Colour mover) {
    Colour winner = deduction.winner(board, mover);
    if (winner != null) {
      return new Node(winner, deduction.winningMove(), deduction.carrier());
    }
    Mustplay mustplay = deduction.mustplay().copy();
    return new Node(mustplay, ranker.rank(board, mover, mustplay));
  }

  /** The board may have other groups than when its node was made, and so show a winner now. */
  private void rerank(Node node, Board board, Colour mover, Mustplay mustplay) {
    Colour winner = deduction.winner(board, mover);
    if (winner != null) {
      node.settle(winner, deduction.winningMove(), deduction.carrier());
    } else if (mustplay.isHopeless(board.graph(mover.opponent()), carrier)) {
      node.settle(mover.opponent(), Deduction.ANY_MOVE, carrier);
    } else {
      node.rerank(ranker.rank(board, mover, mustplay));
    }
  }

  private void carrierBeforeFill(Node node, int depth, Colour winner, PointSet cells) {
    node.carrier(cells);
    cells.addAll(frame(depth).board.captured(winner));
  }

  private boolean isAwaited(int depth) {
    for (int ply = 0; ply < depth; ply++) {
      Frame frame = line.get(ply);
      if (frame.node != null && !frame.node.awaits(frame.step.move)) {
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
