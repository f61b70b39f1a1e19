package dev.hexbridge.core.tactics;

import static dev.hexbridge.core.tactics.Points.COUNT;

import dev.hexbridge.core.board.Colour;
import org.jspecify.annotations.Nullable;

/**
 * All that follows about a {@link GraphBoard} without trying a move. It is scratch space for one
 * thread, and its results last until the next call.
 */
public final class StaticAnalysis {
  /** Stands for the winning move when every move wins. */
  public static final int ANY_MOVE = -1;

  private final HSearch own = new HSearch();
  private final HSearch opposing = new HSearch();
  private final FillIn fillIn = new FillIn(own);
  private final ProofCache redProofs = new ProofCache(Colour.RED);
  private final ProofCache blueProofs = new ProofCache(Colour.BLUE);
  private final Mustplay mustplay = new Mustplay();
  private final PointSet carrier = new PointSet();
  private final PointSet candidates = new PointSet();
  private final PointSet scratch = new PointSet();
  private int winningMove;

  /** Fills the cells and regions whose fate is settled. */
  public void fill(GraphBoard board) {
    fillIn.fill(board);
  }

  /** Returns the winner of a filled board, or null if that takes a search. */
  public @Nullable Colour winner(GraphBoard board, Colour mover) {
    winningMove = ANY_MOVE;
    carrier.clear();
    Colour connected = board.connected();
    if (connected != null) {
      return connected;
    }
    ColourGraph opponent = board.graph(mover.opponent());
    VcList threats = connect(opposing, board, mover.opponent(), false);
    if (threats.fullCount() > 0) {
      threats.full(0, carrier);
      InferiorCells.shrink(opponent, carrier);
      return mover.opponent();
    }
    mustplay.start(board.cells());
    mustplay.meetAll(opponent, threats, scratch);
    if (mustplay.isLost(opponent, carrier)) {
      return mover.opponent();
    }
    VcList wins = connect(own, board, mover, true);
    if (wins.fullCount() > 0) {
      wins.full(0, carrier);
    } else if (wins.semiCount() > 0) {
      wins.semi(0, carrier);
      winningMove = wins.key(0);
    } else {
      return null;
    }
    return mover;
  }

  private VcList connect(HSearch search, GraphBoard board, Colour colour, boolean movesFirst) {
    search.startOnEdges(board.graph(colour));
    proofCache(board, colour).seed(board, search);
    return search.derive(movesFirst);
  }

  /** Returns a colour's proofs on the boards grown from the same position as one. */
  public ProofCache proofCache(GraphBoard board, Colour colour) {
    ProofCache proofCache = colour == Colour.RED ? redProofs : blueProofs;
    proofCache.resetFor(board);
    return proofCache;
  }

  /** Returns the empty cells that the winner needs, besides those filled in for that colour. */
  public PointSet carrier() {
    return carrier;
  }

  /** Returns the move with which the mover wins, or {@link #ANY_MOVE}. */
  public int winningMove() {
    return winningMove;
  }

  /** Returns the mustplay, where there is no winner yet. */
  public Mustplay mustplay() {
    return mustplay;
  }

  /** Returns the mover's connections, where there is no winner yet. */
  public HSearch own() {
    return own;
  }

  /** Returns the opponent's connections, where there is no winner yet. */
  public HSearch opposing() {
    return opposing;
  }

  /**
   * Returns the moves of a mustplay that are neither vulnerable nor dominated, where there is no
   * winner yet. If the mover can win, one of them wins.
   */
  public PointSet candidates(GraphBoard board, Colour mover, Mustplay allowed) {
    allowed.findNonVulnerable(board.graph(mover.opponent()), candidates, scratch);
    // Only a move still in the set removes others, so of two that dominate each other one stays.
    for (int move = candidates.first(); move < COUNT; move = candidates.after(move)) {
      own.capturedBy(move, scratch);
      candidates.retain(~scratch.low, ~scratch.high);
    }
    return candidates;
  }
}
