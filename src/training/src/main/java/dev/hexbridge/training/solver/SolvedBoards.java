package dev.hexbridge.training.solver;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.budget.Budget;
import dev.hexbridge.core.search.proof.DfpnChildren;
import dev.hexbridge.core.search.proof.DfpnNode;
import dev.hexbridge.core.search.proof.MoveOrdering;
import dev.hexbridge.core.search.proof.ProofObserver;
import dev.hexbridge.core.search.proof.Prover;
import dev.hexbridge.core.search.proof.Resources;
import dev.hexbridge.core.tactics.BoardWindow;
import dev.hexbridge.core.tactics.GraphBoard;
import dev.hexbridge.core.tactics.StaticAnalysis;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Collects what the solver's move ordering learns from: plays games by the model's own taste,
 * solves them from the end backwards, and samples the boards that were solved on the way.
 *
 * <p>A line holds a board's rows, its mover, the nodes that its proof took, and the winning move or
 * {@code lost}.
 */
public final class SolvedBoards {
  private static final int[] SIDES = {7, 8, 8, 9, 9, 10, 11, 11, 11};

  /** Boards that took this many nodes are all kept, and easier ones in proportion. */
  private static final int ALWAYS_KEPT = 4;

  private static final Resources RESOURCES = new Resources(1L << 28);

  private final StaticAnalysis analysis = new StaticAnalysis();
  private final MoveOrdering ordering = new MoveOrdering(analysis);
  private final BoardWindow window = new BoardWindow();
  private final Random random;

  SolvedBoards(long seed) {
    random = new Random(seed);
  }

  /** Takes the output file, a seed, the nodes for one game and the nodes in all. */
  public static void main(String[] arguments) throws IOException {
    SolvedBoards boards = new SolvedBoards(Long.parseLong(arguments[1]));
    try (PrintWriter out = new PrintWriter(Files.newBufferedWriter(Path.of(arguments[0])))) {
      for (long left = Long.parseLong(arguments[3]); left > 0; ) {
        left -= boards.solveGame(Long.parseLong(arguments[2]), out);
      }
    }
  }

  /** Returns a game's positions for as long as it takes a search to tell who wins. */
  List<Position> play(Size size) {
    List<Position> game = new ArrayList<>();
    Position position = Position.empty(size);
    while (true) {
      window.loadWhole(position);
      analysis.fill(window.board());
      if (analysis.winner(window.board(), position.toMove()) != null) {
        return game;
      }
      game.add(position);
      DfpnChildren best = ordering.rank(window.board(), position.toMove(), analysis.mustplay());
      int choice = 0;
      while (choice < best.count() - 1 && random.nextInt(4) == 0) {
        choice++;
      }
      List<Cell> empty = position.emptyCells();
      boolean wild = game.size() <= 2 || random.nextInt(12) == 0;
      position =
          position.play(
              wild ? empty.get(random.nextInt(empty.size())) : window.cell(best.move(choice)));
    }
  }

  private long solveGame(long nodes, PrintWriter out) {
    List<Position> game = play(Size.square(SIDES[random.nextInt(SIDES.length)]));
    Budget budget = new Budget(Limits.ofNodes(nodes), 1);
    for (int ply = game.size() - 1; ply > 0 && budget.nodes() < nodes / 5; ply -= 3) {
      Position root = game.get(ply);
      window.loadWhole(root);
      ProofObserver sampler = (board, mover, node) -> sample(root, board, mover, node, out);
      new Prover(root, budget, RESOURCES, sampler, BoardWindow::new).solve();
    }
    return budget.nodes();
  }

  private void sample(
      Position root, GraphBoard board, Colour mover, DfpnNode node, PrintWriter out) {
    if (random.nextInt(ALWAYS_KEPT) >= node.work()) {
      return;
    }
    Position position = root;
    for (Cell cell : root.emptyCells()) {
      int point = window.point(cell);
      if (!board.cells().has(point)) {
        // A dead cell may take either colour, but must not give the result away.
        boolean red = board.stones(Colour.RED).has(point);
        position = position.with(cell, red ? Colour.RED : Colour.BLUE);
      }
    }
    Object result = node.winner() == mover ? window.cell(node.winningMove()) : "lost";
    out.println(position.withToMove(mover) + " " + node.work() + " " + result);
  }
}
