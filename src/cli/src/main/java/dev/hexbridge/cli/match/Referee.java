package dev.hexbridge.cli.match;

import static java.util.Objects.requireNonNull;

import dev.hexbridge.cli.match.Player.Crash;
import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.board.Move;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Runs games. An illegal move loses. A crash alone does not: the game goes to whoever the solver
 * proves to be winning, or else goes on after a restart, and is void if the crashes do not end.
 */
final class Referee {
  private static final int MOST_RESTARTS = 2;

  private final Function<Game, @Nullable Colour> solver;

  Referee(Function<Game, @Nullable Colour> solver) {
    this.solver = solver;
  }

  /** Takes the players by the colours that they start with, which a swap of sides exchanges. */
  GameOutcome play(Game opening, Player red, Player blue, SplittableRandom seeds)
      throws IOException {
    Map<Colour, List<Long>> thinking =
        Map.of(Colour.RED, new ArrayList<>(), Colour.BLUE, new ArrayList<>());
    Game game = opening;
    String incident = null;
    int restarts = 0;
    while (!game.isOver()) {
      Colour mover = game.toMove();
      Colour start = game.startingColour(mover);
      Player player = start == Colour.RED ? red : blue;
      try {
        player.prepare(game);
        long began = System.nanoTime();
        Move move = player.move(game, nextSeed(seeds));
        requireNonNull(thinking.get(start)).add(System.nanoTime() - began);
        game = game.play(allowed(move, game));
      } catch (InvalidInputException illegal) {
        return new GameOutcome(
            game, mover.opponent(), mover + " forfeits. " + illegal.getMessage(), thinking);
      } catch (Crash crash) {
        incident = mover + " " + crash.getMessage();
        Colour proven = solver.apply(game);
        if (proven != null || restarts++ == MOST_RESTARTS) {
          String ruling =
              proven != null ? "; settled by the solver" : "; the solver found no winner";
          return new GameOutcome(game, proven, incident + ruling, thinking);
        }
        incident += "; restarted";
      }
    }
    return new GameOutcome(game, game.winner(), incident, thinking);
  }

  /** Uses up the seeds that a game took, so that the next is the same as if it had been played. */
  static void skip(Game opening, Game played, SplittableRandom seeds) {
    for (int ply = opening.plyCount(); ply < played.plyCount(); ply++) {
      nextSeed(seeds);
    }
  }

  private static int nextSeed(SplittableRandom seeds) {
    return seeds.nextInt(Integer.MAX_VALUE);
  }

  /** Programs mean different things by each word for a swap, but the choice is the same one. */
  private static Move allowed(Move move, Game game) {
    if (move.isSwap() && game.canSwap()) {
      return game.swapMove();
    }
    if (!(move instanceof Cell) && !move.concedes()) {
      throw new InvalidInputException("This match allows no " + move + " here.");
    }
    return move;
  }
}
