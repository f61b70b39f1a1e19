package dev.hexbridge.cli.gtp;

import static java.util.Objects.requireNonNull;

import dev.hexbridge.core.board.Action;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.board.Ply;
import dev.hexbridge.core.board.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The game on the controller's board, with one step for each {@code undo} that it may send. */
final class GameState {
  private final List<Game> steps = new ArrayList<>();
  private final BooleanSupplier controllerMirrors;

  /** The game after the engine's latest swap of pieces. */
  private @Nullable Game ownSwap;

  boolean allowSwap;

  GameState(Size size, BooleanSupplier controllerMirrors) {
    this.controllerMirrors = controllerMirrors;
    load(Game.start(size));
  }

  Game game() {
    return steps.getLast();
  }

  /** Returns the game as it stands if a colour is to move now, whoever moved last. */
  Game gameFor(Colour mover) {
    Game game = beforeMoveBy(mover, true);
    if (game.toMove() != mover) {
      return Game.from(game.position().withToMove(mover));
    }
    // After a swap HexGui sets up a lone white stone, which must not be swapped again.
    return game.withSwapRule(allowSwap && game.position().count(Colour.BLUE) == 0);
  }

  /** Returns the colour that a request names first, or else the colour to move. */
  Colour mover(GtpRequest request) {
    return request.has(0) ? request.colour(0) : game().toMove();
  }

  /** Returns the stones alone, with no swap or resignation, for a request's colour to move. */
  Game stonesFor(GtpRequest request) {
    return Game.from(game().position().withToMove(mover(request)));
  }

  void load(Game game) {
    steps.clear();
    steps.addAll(game.history());
  }

  void play(Colour player, Move move) {
    steps.add(beforeMoveBy(player, false).play(move, player));
  }

  /** Plays the engine's move. HexGui sends no undo for a resignation or a swap of sides. */
  void playOwn(Colour player, Move move) {
    if (move == Action.SWAP_SIDES) {
      steps.set(steps.size() - 1, game().play(move, player));
    } else if (move != Action.RESIGN) {
      steps.add(beforeMoveBy(player, true).play(move, player));
      ownSwap = move == Action.SWAP_PIECES ? game() : ownSwap;
    }
  }

  void undo() {
    if (steps.size() == 1) {
      throw new InvalidInputException("cannot undo");
    }
    steps.remove(steps.size() - 1);
  }

  /**
   * To MoHex and its scripts swap-pieces leaves the board alone, and the swapper's colour moves
   * again in the other player's hands. So the engine moving again after its own swap is no such
   * sign.
   */
  private Game beforeMoveBy(Colour mover, boolean engineMoves) {
    Game game = game();
    boolean boardStayed =
        new Ply(Action.SWAP_PIECES, mover).equals(game.lastPly())
            && !controllerMirrors.getAsBoolean()
            && !(engineMoves && game.equals(ownSwap));
    return boardStayed ? requireNonNull(game.previous()).play(Action.SWAP_SIDES, mover) : game;
  }
}
