package dev.hexbridge.bench;

import static java.util.Objects.requireNonNull;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.engine.Analyst;
import dev.hexbridge.core.engine.Engine;
import dev.hexbridge.core.engine.Grade;
import dev.hexbridge.core.engine.Level;
import dev.hexbridge.core.engine.Solver;
import dev.hexbridge.core.search.Evaluator;
import dev.hexbridge.core.search.Limits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Plants a plausible losing move in a game of master against itself, as early as the solver can
 * confirm it, plays the game out, and asks a review for that move's grade.
 */
final class PlantedErrors {
  private static final Limits PLAY = Limits.ofNodes(16).withSeed(1);
  private static final Limits PROOF = Limits.ofNodes(3_000);
  private static final int PLAUSIBLE_MOVES = 10;

  private final Random random = new Random(1);
  private final CasualGames games;
  private final Engine engine;

  private PlantedErrors(Evaluator network) {
    games = new CasualGames(network);
    engine = new Engine(network);
  }

  static void check(Evaluator network, Size size, int count) {
    PlantedErrors errors = new PlantedErrors(network);
    Map<Grade, Integer> grades = new EnumMap<>(Grade.class);
    for (int planted = 0; planted < count; ) {
      Game erred = errors.plant(size);
      if (erred != null) {
        planted++;
        Game game = errors.playedOut(erred);
        Grade grade =
            new Analyst(network)
                .review(game, SolvedChecks.defaultReviewWork(size))
                .moves()
                .get(erred.plyCount() - 1)
                .grade();
        grades.merge(grade, 1, Integer::sum);
      }
    }
    System.out.printf("The grades of %d planted losing moves on %s: %s.%n", count, size, grades);
  }

  /** Returns a game that ends with a move from a proven win to a proven loss, or null. */
  private @Nullable Game plant(Size size) {
    List<Game> history = playedOut(games.next(size).history().get(2)).history();
    Game earliestWon = null;
    for (int ply = history.size() - 2; ply > 0; ply--) {
      Colour winner = winner(history.get(ply));
      if (winner == null) {
        break;
      }
      earliestWon = winner == history.get(ply).toMove() ? history.get(ply) : earliestWon;
    }
    return earliestWon == null ? null : thrownAway(earliestWon);
  }

  private @Nullable Game thrownAway(Game won) {
    List<Map.Entry<Cell, Double>> moves =
        new ArrayList<>(games.prediction(won).policy().entrySet());
    moves.sort(Map.Entry.<Cell, Double>comparingByValue().reversed());
    moves = moves.subList(0, Math.min(PLAUSIBLE_MOVES, moves.size()));
    Collections.shuffle(moves, random);
    return moves.stream()
        .map(move -> won.play(move.getKey()))
        .filter(after -> winner(after) == after.toMove())
        .findFirst()
        .orElse(null);
  }

  private Game playedOut(Game opening) {
    Game game = opening;
    while (!game.isOver()) {
      game = game.play(requireNonNull(engine.move(game, Level.MASTER, PLAY).move()));
    }
    return game;
  }

  private static @Nullable Colour winner(Game game) {
    return new Solver().solve(game, PROOF).provenWinner();
  }
}
