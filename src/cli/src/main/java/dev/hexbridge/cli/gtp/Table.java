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

/** The game on the controller's board, with one step for each {@code undo} that it may send. */
final class Table {
  private final List<Game> steps = new ArrayList<>();
  boolean allowSwap;

  Table(Size size) {
    load(Game.start(size));
  }

  Game game() {
    return steps.get(steps.size() - 1);
  }

  /** Returns the game as it stands if a colour is to move now, whoever moved last. */
  Game gameFor(Colour mover) {
    Game game = beforeMoveBy(mover);
    if (game.toMove() != mover) {
      return Game.from(game.position().withToMove(mover));
    }
    // After a swap HexGui sets up a lone white stone, which must not be swapped again.
    return game.withSwapRule(allowSwap && game.position().count(Colour.BLUE) == 0);
  }

  /** Returns the colour that a request names first, or else the colour to move. */
  Colour mover(Request request) {
    return request.has(0) ? request.colour(0) : game().toMove();
  }

  /** Returns the stones alone, with no swap or resignation, for a request's colour to move. */
  Game stonesFor(Request request) {
    return Game.from(game().position().withToMove(mover(request)));
  }

  void load(Game game) {
    steps.clear();
    steps.addAll(game.history());
  }

  void play(Colour player, Move move) {
    steps.add(beforeMoveBy(player).play(move, player));
  }

  /** Plays the engine's move. HexGui sends no undo for a resignation or a swap of sides. */
  void playOwn(Colour player, Move move) {
    if (move == Action.SWAP_SIDES) {
      steps.set(steps.size() - 1, game().play(move, player));
    } else if (move != Action.RESIGN) {
      play(player, move);
    }
  }

  void undo() {
    if (steps.size() == 1) {
      throw new InvalidInputException("cannot undo");
    }
    steps.remove(steps.size() - 1);
  }

  /** MoHex's swap-pieces leaves the board alone, which shows when the same colour moves again. */
  private Game beforeMoveBy(Colour mover) {
    Game game = game();
    return new Ply(Action.SWAP_PIECES, mover).equals(game.lastPly())
        ? requireNonNull(game.previous()).play(Action.SWAP_SIDES, mover)
        : game;
  }
}
