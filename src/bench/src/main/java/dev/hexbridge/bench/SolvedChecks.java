package dev.hexbridge.bench;

import static java.util.Objects.requireNonNull;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.engine.Analyst;
import dev.hexbridge.core.engine.Engine;
import dev.hexbridge.core.engine.Grade;
import dev.hexbridge.core.engine.Level;
import dev.hexbridge.core.engine.Review;
import dev.hexbridge.core.engine.Solver;
import dev.hexbridge.core.search.Evaluator;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.mcts.Prediction;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Holds the master level and reviews against the solver, on small boards. */
final class SolvedChecks {
  private static final Solver SOLVER = new Solver();

  private SolvedChecks() {}

  /** Three positions in five are on 7x7, and the others on 5x5 and 6x6. */
  static void wins(Evaluator network, int count) {
    CasualGames games = new CasualGames(network);
    Engine engine = new Engine(network);
    Set<String> seen = new HashSet<>();
    int won = 0;
    int kept = 0;
    int keptByPolicy = 0;
    int rightValues = 0;
    while (won < count) {
      Game game = games.nextPosition(Size.square(Math.min(7, 5 + won % 5)));
      if (!seen.add(game.toString())) {
        continue;
      }
      boolean moverWins = winner(game) == game.toMove();
      Prediction prediction = games.prediction(game);
      rightValues += (prediction.value() > 0) == moverWins ? 1 : 0;
      if (moverWins) {
        won++;
        Move move = requireNonNull(engine.move(game, Level.MASTER, Limits.ofMillis(1000)).move());
        kept += winner(game.play(move)) == game.toMove() ? 1 : 0;
        keptByPolicy += winner(game.play(prediction.move())) == game.toMove() ? 1 : 0;
      }
    }
    System.out.printf(
        "Of %d wins, master kept %d and the bare policy %d.%n", won, kept, keptByPolicy);
    System.out.printf("The bare value named the winner in %d of %d.%n", rightValues, seen.size());
  }

  /** The losing move is the loser's last that turned a win into a loss. */
  static void reviews(Evaluator network, int count) {
    CasualGames games = new CasualGames(network);
    Analyst analyst = new Analyst(network);
    int found = 0;
    long slowest = 0;
    for (int reviewed = 0; reviewed < count; ) {
      Game game = games.next(Size.square(7));
      List<Game> history = game.history();
      int losingPly = game.plyCount();
      while (losingPly > 0 && winner(history.get(losingPly - 1)) == game.winner()) {
        losingPly--;
      }
      if (losingPly > 0) {
        reviewed++;
        Review review = analyst.review(game, defaultReviewWork(game.size()));
        int lastBlunder = 0;
        for (Review.GradedMove move : review.moves()) {
          boolean losers = move.grade() == Grade.BLUNDER && move.player() != game.winner();
          lastBlunder = losers ? move.ply() : lastBlunder;
        }
        found += lastBlunder == losingPly ? 1 : 0;
        slowest = Math.max(slowest, review.elapsed().toMillis());
      }
    }
    System.out.printf("Found the losing move in %d of %d; slowest %d ms.%n", found, count, slowest);
  }

  /** The work of a review at the default time, which a busy machine cannot cut short. */
  static Limits defaultReviewWork(Size size) {
    return Limits.ofNodes(Analyst.reviewLimits(size, Limits.ofMillis(10_000)).maxNodes());
  }

  private static Colour winner(Game game) {
    return requireNonNull(SOLVER.solve(game, Limits.none()).provenWinner());
  }
}
