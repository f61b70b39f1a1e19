package dev.hexbridge.core.tactics;

import static dev.hexbridge.core.tactics.Points.COUNT;

import dev.hexbridge.core.board.Colour;
import org.jspecify.annotations.Nullable;

/**
 * All that follows about a {@link Board} without trying a move. It is scratch space for one thread,
 * and its results last until the next call.
 */
public final class Deduction {
  /** Stands for the winning move when every move wins. */
  public static final int ANY_MOVE = -1;

  private final HSearch own = new HSearch();
  private final HSearch opposing = new HSearch();
  private final FillIn fillIn = new FillIn(own);
  private final Lessons redLessons = new Lessons(Colour.RED);
  private final Lessons blueLessons = new Lessons(Colour.BLUE);
  private final Mustplay mustplay = new Mustplay();
  private final PointSet carrier = new PointSet();
  private final PointSet candidates = new PointSet();
  private final PointSet scratch = new PointSet();
  private int winningMove;

  /** Fills the cells and regions whose fate is settled. */
  public void fill(Board board) {
    fillIn.fill(board);
  }

  /** Returns the winner of a filled board, or null if that takes a search. */
  public @Nullable Colour winner(Board board, Colour mover) {
    winningMove = ANY_MOVE;
    carrier.clear();
    Colour connected = board.connected();
    if (connected != null) {
      return connected;
    }
    Graph opponent = board.graph(mover.opponent());
    Links threats = connect(opposing, board, mover.opponent(), false);
    if (threats.fullCount() > 0) {
      threats.full(0, carrier);
      InferiorCells.shrink(opponent, carrier);
      return mover.opponent();
    }
    mustplay.start(board.cells());
    mustplay.meetAll(opponent, threats, scratch);
    if (mustplay.isHopeless(opponent, carrier)) {
      return mover.opponent();
    }
    Links wins = connect(own, board, mover, true);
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

  private Links connect(HSearch search, Board board, Colour colour, boolean movesFirst) {
    search.startOnEdges(board.graph(colour));
    lessons(board, colour).teach(board, search);
    return search.derive(movesFirst);
  }

  /** Returns what a colour has learnt on the boards grown from the same position as one. */
  public Lessons lessons(Board board, Colour colour) {
    Lessons lessons = colour == Colour.RED ? redLessons : blueLessons;
    lessons.serve(board);
    return lessons;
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
  public PointSet candidates(Board board, Colour mover, Mustplay allowed) {
    allowed.findSound(board.graph(mover.opponent()), candidates, scratch);
    // Only a move still in the set removes others, so of two that dominate each other one stays.
    for (int move = candidates.first(); move < COUNT; move = candidates.after(move)) {
      own.capturedBy(move, scratch);
      candidates.retain(~scratch.low, ~scratch.high);
    }
    return candidates;
  }
}
