package dev.hexbridge.core.engine;

import static java.util.Objects.requireNonNull;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.engine.Puzzle.Rating;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.budget.Budget;
import dev.hexbridge.core.search.proof.Prover;
import dev.hexbridge.core.search.proof.Resources;
import dev.hexbridge.core.tactics.Verdict;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One call to the {@link PuzzleSetter}. It plays games and goes back through each from its end, for
 * as long as the positions are cheap to solve. Only node limits steer it, never the clock.
 */
final class PuzzleHunt {
  private static final int WEAKEST_PLAYER = 6;
  private static final int STRONGEST_PLAYER = 12;

  // The nodes for finding a position's winner, for refuting every other move, and for the line.
  private static final long WINNER_NODES = 80;
  private static final long REFUTATION_NODES = 120;
  private static final long LINE_NODES = 5_000;

  private static final int MEMORY_MIB = 4;
  private static final Resources RESOURCES = new Resources(1 << 20);

  private final Engine dial;
  private final Size size;
  private final Rating difficulty;
  private final long seed;
  private final Budget budget;
  private final SplittableRandom random;
  private final PuzzleGrader grader;

  PuzzleHunt(Engine dial, Size size, Rating difficulty, Limits limits) {
    this.dial = dial;
    this.size = size;
    this.difficulty = difficulty;
    seed = limits.seed();
    budget = new Budget(limits, 1);
    random = new SplittableRandom(seed);
    grader = new PuzzleGrader(dial);
  }

  @Nullable Puzzle find() {
    while (budget.hasRoom()) {
      Puzzle puzzle = latestIn(playedGame());
      // A search that was cut short may have passed over the puzzle that this seed gives.
      if (puzzle != null && budget.hasRoom()) {
        return puzzle;
      }
    }
    return null;
  }

  /** So that games differ, the first stone falls anywhere, and the second anywhere off the rim. */
  private Game playedGame() {
    Difficulty level = new NumberedLevel(random.nextInt(WEAKEST_PLAYER, STRONGEST_PLAYER + 1));
    Limits seeded = Limits.none().withSeed(random.nextLong());
    List<Cell> inner = size.cells();
    Cell first = inner.remove(random.nextInt(inner.size()));
    inner.removeIf(cell -> size.neighbours(cell).size() < Size.DIRECTIONS);
    Game game = Game.start(size).play(first).play(inner.get(random.nextInt(inner.size())));
    while (!game.isOver() && budget.tryNode()) {
      game = game.play(requireNonNull(dial.move(game, level, seeded).move()));
    }
    return game;
  }

  private @Nullable Puzzle latestIn(Game played) {
    List<Game> history = played.history();
    Colour laterWinner = null;
    for (int ply = played.plyCount() - 1; ply >= size.width(); ply--) {
      Position position = history.get(ply).position();
      if (PuzzleGrader.isAboutToEnd(position)) {
        laterWinner = null;
        continue;
      }
      Verdict verdict = searched(position, share(WINNER_NODES), Prover::solve);
      if (verdict == null) {
        return null;
      }
      Cell move = verdict.winningMove();
      // Most positions have a second win, and the game itself often shows one.
      if (move != null
          && (laterWinner != position.toMove()
              || position.play(move).equals(history.get(ply + 1).position()))
          && !PuzzleGrader.repairsBridge(position, move)
          && grader.isRated(position, move, difficulty)
          && isOnlyWin(position, move)) {
        return withLine(position, move);
      }
      laterWinner = verdict.winner();
    }
    return null;
  }

  /** Refutes every other move, and gives up as soon as one of them wins. */
  private boolean isOnlyWin(Position position, Cell move) {
    Colour mover = position.toMove();
    Map<Cell, Colour> winners = new HashMap<>(Map.of(move, mover));
    Limits share = share(REFUTATION_NODES);
    BooleanSupplier hasSecondWin = () -> Collections.frequency(winners.values(), mover) > 1;
    searched(
        position,
        share.withCancellation(
            () -> hasSecondWin.getAsBoolean() || share.cancelled().getAsBoolean()),
        prover -> prover.sortMoves(winners));
    return winners.size() == position.emptyCells().size() && !hasSecondWin.getAsBoolean();
  }

  private @Nullable Puzzle withLine(Position position, Cell move) {
    Solver solver = new Solver().withoutBook().withMemoryMib(MEMORY_MIB).explaining();
    Solution solution = solver.solve(Game.from(position), share(LINE_NODES));
    budget.charge(solution.nodes());
    List<Move> line = requireNonNull(solution.explanation()).line();
    return line == null ? null : new Puzzle(position, move, line, difficulty, seed, budget.nodes());
  }

  private @Nullable Verdict searched(
      Position position, Limits limits, Function<Prover, @Nullable Verdict> search) {
    Budget own = new Budget(limits, 1);
    Verdict verdict = search.apply(new Prover(position, own, RESOURCES));
    budget.charge(own.nodes());
    return verdict;
  }

  private Limits share(long nodes) {
    Limits left = budget.remaining();
    return left.withMaxNodes(Math.min(nodes, left.maxNodes()));
  }
}
