package dev.hexbridge.core.search.proof;

import static dev.hexbridge.core.tactics.Points.COUNT;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.search.Budget;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.tactics.Board;
import dev.hexbridge.core.tactics.Deduction;
import dev.hexbridge.core.tactics.PointSet;
import dev.hexbridge.core.tactics.Scope;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Writes the training rows of the {@link OddsModel}: plays games by the model's own taste, solves
 * them from the end backwards, and samples the boards that were solved on the way.
 *
 * <p>A row is big-endian floats: the board's number, the nodes that its proof took, 1 for the move
 * that won and 0 for any other, and the move's features.
 */
public final class OddsSamples {
  private static final int[] SIDES = {7, 7, 8, 8, 9, 9, 10, 11, 11};

  /** Boards that took this many nodes are all kept, and easier ones in proportion. */
  private static final int ALWAYS_KEPT = 12;

  private static final Resources RESOURCES = new Resources(1L << 28, 1, Runnable::run, nodes -> {});

  private final Deduction deduction = new Deduction();
  private final MoveFeatures features = new MoveFeatures(deduction);
  private final Ranker ranker = new Ranker(deduction);
  private final Scope scope = new Scope();
  private final Random random;
  private int boards;

  OddsSamples(long seed) {
    random = new Random(seed);
  }

  /** Takes the output file, a seed, the nodes for one position and the nodes in all. */
  public static void main(String[] arguments) throws IOException {
    OddsSamples samples = new OddsSamples(Long.parseLong(arguments[1]));
    long nodesEach = Long.parseLong(arguments[2]);
    try (DataOutputStream out =
        new DataOutputStream(
            new BufferedOutputStream(Files.newOutputStream(Path.of(arguments[0]))))) {
      for (long left = Long.parseLong(arguments[3]); left > 0; ) {
        left -= samples.solveGame(nodesEach, out);
      }
    }
  }

  /** Returns a game's positions for as long as it takes a search to tell who wins. */
  List<Position> play(Size size) {
    List<Position> game = new ArrayList<>();
    Position position = Position.empty(size);
    while (true) {
      scope.loadWhole(position);
      deduction.fill(scope.board());
      if (deduction.winner(scope.board(), position.toMove()) != null) {
        return game;
      }
      game.add(position);
      Branches best = ranker.rank(scope.board(), position.toMove(), deduction.mustplay());
      int choice = 0;
      while (choice < best.count - 1 && random.nextInt(4) == 0) {
        choice++;
      }
      List<Cell> empty = position.emptyCells();
      boolean wild = game.size() <= 2 || random.nextInt(12) == 0;
      position =
          position.play(
              wild ? empty.get(random.nextInt(empty.size())) : scope.cell(best.move(choice)));
    }
  }

  private long solveGame(long nodesEach, DataOutputStream out) {
    List<Position> game = play(Size.square(SIDES[random.nextInt(SIDES.length)]));
    long nodes = 0;
    for (int ply = game.size() - 1; ply > 0 && nodes < nodesEach / 2; ply -= 3) {
      Budget budget = new Budget(Limits.ofNodes(nodesEach), 1);
      Dfpn.Observer sampler = (board, mover, node) -> sample(board, mover, node, out);
      new Prover(game.get(ply), budget, RESOURCES, sampler).solve();
      nodes += budget.nodes();
    }
    return nodes;
  }

  private void sample(Board board, Colour mover, Node node, DataOutputStream out) {
    if (random.nextInt(ALWAYS_KEPT) >= node.work() || deduction.winner(board, mover) != null) {
      return;
    }
    PointSet moves = deduction.candidates(board, mover, deduction.mustplay());
    int won = node.winner() == mover ? node.winningMove() : COUNT;
    if (won != COUNT && (won == Deduction.ANY_MOVE || !moves.has(won))) {
      return;
    }
    features.prepare(board, mover, moves);
    boards++;
    try {
      for (int move = moves.first(); move < COUNT; move = moves.after(move)) {
        out.writeFloat((float) boards);
        out.writeFloat((float) node.work());
        out.writeFloat(move == won ? 1 : 0);
        for (float value : features.of(move)) {
          out.writeFloat(value);
        }
      }
    } catch (IOException fault) {
      throw new UncheckedIOException(fault);
    }
  }
}
