package dev.hexbridge.core.board;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A position with the history and the rules that led to it. Immutable: {@link #play} returns a new
 * game that shares this one's history.
 *
 * <p>A swap is legal as move 2, after a stone. It is accepted even without the {@linkplain
 * #swapRule swap rule}, because a record that holds one was played under it; the rule tells the
 * engine that it may swap and be swapped.
 */
public final class Game {
  /** The most plies in one game: four for each cell of the largest board. */
  public static final int MAX_PLIES = 4 * Size.MAX * Size.MAX;

  /** How far the game is from the one moment at which a swap is legal. */
  private enum Opening {
    FIRST_MOVE,
    SWAP_OFFERED,
    OVER,
    SIDES_SWAPPED
  }

  private final Position position;
  private final boolean swapRule;
  private final Opening opening;
  private final @Nullable Game previous;
  private final @Nullable Ply lastPly;
  private final int plyCount;

  private Game(
      Position position,
      boolean swapRule,
      Opening opening,
      @Nullable Game previous,
      @Nullable Ply lastPly) {
    this.position = position;
    this.swapRule = swapRule;
    this.opening = opening;
    this.previous = previous;
    this.lastPly = lastPly;
    this.plyCount = previous == null ? 0 : previous.plyCount + 1;
  }

  /** Starts a game on the empty board, without the swap rule. */
  public static Game start(Size size) {
    return from(Position.empty(size));
  }

  /** Starts a game from set-up stones. A swap can follow only if the board is empty. */
  public static Game from(Position setup) {
    Opening opening = setup.stoneCount() == 0 ? Opening.FIRST_MOVE : Opening.OVER;
    return new Game(setup, false, opening, null, null);
  }

  /** Starts a game under the swap rule, from a first stone that the mover may still swap. */
  public static Game awaitingSwap(Position setup) {
    if (setup.stoneCount() != 1 || setup.count(setup.toMove()) != 0) {
      throw new InvalidInputException(
          "A swap is possible only with one stone on the board and the other colour to move.");
    }
    return new Game(setup, true, Opening.SWAP_OFFERED, null, null);
  }

  /** Returns this game with the swap rule in force or not. */
  public Game withSwapRule(boolean inForce) {
    return inForce == swapRule ? this : new Game(position, inForce, opening, previous, lastPly);
  }

  /** Replaces the position after the last ply, as set-up stones in the middle of a record do. */
  public Game withPosition(Position edited) {
    if (previous == null) {
      return from(edited).withSwapRule(swapRule);
    }
    if (edited.equals(position)) {
      return this;
    }
    return new Game(edited, swapRule, closedOpening(), previous, lastPly);
  }

  /** Plays a move for the colour to move. */
  public Game play(Move move) {
    return play(move, position.toMove());
  }

  /**
   * Plays a move for a given colour, since colours need not alternate in records and GTP. A move
   * after a resignation or a forfeit takes the game up again, as players do to study it.
   *
   * @throws IllegalMoveException if the rules do not allow it
   */
  public Game play(Move move, Colour player) {
    if (plyCount == MAX_PLIES) {
      throw illegal(move, "is past the limit of " + MAX_PLIES + " moves");
    }
    Ply ply = new Ply(move, player);
    if (move instanceof Cell cell) {
      if (!size().contains(cell)) {
        throw illegal(move, "is off the " + size() + " board");
      }
      require(position.isEmpty(cell), move, "is on an occupied cell");
      Opening next = opening == Opening.FIRST_MOVE ? Opening.SWAP_OFFERED : closedOpening();
      return after(ply, position.withToMove(player).play(cell), next);
    }
    return switch ((Action) move) {
      case PASS -> after(ply, position.withToMove(player.opponent()), closedOpening());
      case RESIGN, FORFEIT -> after(ply, position, closedOpening());
      case SWAP_SIDES -> {
        requireSwapOffered(move);
        yield after(ply, position, Opening.SIDES_SWAPPED);
      }
      case SWAP_PIECES -> {
        requireSwapOffered(move);
        require(size().isSquare(), move, "needs a square board; use swap-sides");
        yield after(ply, position.mirrored(), Opening.OVER);
      }
    };
  }

  /** Swaps pieces on any board, as HexWorld does: a rectangle's width and height change places. */
  public Game swapTurningBoard() {
    requireSwapOffered(Action.SWAP_PIECES);
    return after(new Ply(Action.SWAP_PIECES, toMove()), position.mirrored(), Opening.OVER);
  }

  /** Returns the present position. */
  public Position position() {
    return position;
  }

  /** Returns the board's size. */
  public Size size() {
    return position.size();
  }

  /** Returns the colour to move. */
  public Colour toMove() {
    return position.toMove();
  }

  /** Tells whether the swap rule is in force. */
  public boolean swapRule() {
    return swapRule;
  }

  /** Tells whether the swap rule is in force and the mover may swap now. */
  public boolean canSwap() {
    return swapRule && opening == Opening.SWAP_OFFERED && !isOver();
  }

  /** Tells whether the swap rule is in force and the next stone could be swapped. */
  public boolean opensUnderSwapRule() {
    return swapRule && opening == Opening.FIRST_MOVE;
  }

  /** Returns the kind of swap that the engine plays: of pieces, where the board allows it. */
  public Action swapMove() {
    return size().isSquare() ? Action.SWAP_PIECES : Action.SWAP_SIDES;
  }

  /** Tells whether the players have exchanged colours. */
  public boolean sidesSwapped() {
    return opening == Opening.SIDES_SWAPPED;
  }

  /** Returns the colour with which the player who now holds a colour began the game. */
  public Colour startingColour(Colour held) {
    return sidesSwapped() ? held.opponent() : held;
  }

  /** Tells whether a swap of either kind has been played. */
  public boolean hasSwap() {
    for (Game game = this; game != null; game = game.previous) {
      if (game.lastPly != null && game.lastPly.move().isSwap()) {
        return true;
      }
    }
    return false;
  }

  /** Returns the colour that resigned or forfeited with the last ply, or null. */
  public @Nullable Colour resigned() {
    return lastPly != null && lastPly.move().concedes() ? lastPly.player() : null;
  }

  /** Returns the colour that has connected or, failing that, whose opponent conceded; or null. */
  public @Nullable Colour winner() {
    Colour connected = position.connected();
    Colour resigned = resigned();
    return connected != null || resigned == null ? connected : resigned.opponent();
  }

  /** Tells whether there is a winner. */
  public boolean isOver() {
    return winner() != null;
  }

  /** Returns the game before the last ply, or null at the start. */
  public @Nullable Game previous() {
    return previous == null ? null : previous.withSwapRule(swapRule);
  }

  /** Returns the last ply, or null at the start. */
  public @Nullable Ply lastPly() {
    return lastPly;
  }

  /** Returns the number of plies played, swaps and passes included. */
  public int plyCount() {
    return plyCount;
  }

  /** Returns the game at its start and after each ply, ending with this one. */
  public List<Game> history() {
    List<Game> games = new ArrayList<>(plyCount + 1);
    for (Game game = this; game != null; game = game.previous()) {
      games.add(game);
    }
    Collections.reverse(games);
    return games;
  }

  /** Returns the plies played, in order. */
  public List<Ply> plies() {
    return history().stream().skip(1).map(game -> requireNonNull(game.lastPly)).toList();
  }

  private Game after(Ply ply, Position next, Opening nextOpening) {
    return new Game(next, swapRule, nextOpening, this, ply);
  }

  private Opening closedOpening() {
    return sidesSwapped() ? Opening.SIDES_SWAPPED : Opening.OVER;
  }

  private void requireSwapOffered(Move move) {
    require(opening == Opening.SWAP_OFFERED, move, "is legal only as move 2, after a stone");
    require(!isOver(), move, "comes after the game was won");
  }

  private void require(boolean legal, Move move, String fault) {
    if (!legal) {
      throw illegal(move, fault);
    }
  }

  private IllegalMoveException illegal(Move move, String fault) {
    return new IllegalMoveException(plyCount + 1, move, fault);
  }

  @Override
  public String toString() {
    return position.toString();
  }
}
