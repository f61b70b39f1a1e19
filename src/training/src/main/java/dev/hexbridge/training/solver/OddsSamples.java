package dev.hexbridge.training.solver;

import static dev.hexbridge.core.tactics.Points.COUNT;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Position;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.budget.Budget;
import dev.hexbridge.core.search.proof.DfpnNode;
import dev.hexbridge.core.search.proof.MoveFeatures;
import dev.hexbridge.core.search.proof.ProofObserver;
import dev.hexbridge.core.search.proof.Prover;
import dev.hexbridge.core.search.proof.Resources;
import dev.hexbridge.core.tactics.BoardWindow;
import dev.hexbridge.core.tactics.PointSet;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Random;

/**
 * Collects what the solver's move ordering learns from. It solves games from the end backwards, and
 * samples the boards solved on the way, as the ordering saw them when they were new.
 *
 * <p>A row is big-endian floats: the board's number, the nodes that its proof took, 1 for the move
 * that won and 0 for any other, the board's features and the move's.
 */
public final class OddsSamples implements ProofObserver {
  private static final int[] SIDES = {7, 8, 8, 9, 9, 10, 11, 11, 11};

  /** Boards that took this many nodes are all kept, and easier ones in proportion. */
  private static final int ALWAYS_KEPT = 5;

  private static final int LABELS = 3;
  private static final int ROW = LABELS + MoveFeatures.FOR_BOARD + MoveFeatures.FOR_MOVE;
  private static final Resources RESOURCES = new Resources(1L << 28);

  private final IdentityHashMap<DfpnNode, OpenBoard> open = new IdentityHashMap<>();
  private final List<byte[]> labelled = new ArrayList<>();
  private final Random random;
  private int boards;

  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record OpenBoard(PointSet moves, byte[] rows) {}

  private OddsSamples(long seed) {
    random = new Random(seed);
  }

  /** Takes the output file, a seed, the nodes for one game and the nodes in all. */
  public static void main(String[] arguments) throws IOException {
    OddsSamples samples = new OddsSamples(Long.parseLong(arguments[1]));
    CasualPlay games = new CasualPlay(samples.random);
    try (OutputStream out = Files.newOutputStream(Path.of(arguments[0]))) {
      for (long left = Long.parseLong(arguments[3]); left > 0; samples.labelled.clear()) {
        Size size = Size.square(SIDES[samples.random.nextInt(SIDES.length)]);
        left -= samples.solve(games.play(size), Long.parseLong(arguments[2]));
        for (byte[] rows : samples.labelled) {
          out.write(rows);
        }
      }
    }
  }

  private long solve(List<Position> game, long nodes) {
    Budget budget = new Budget(Limits.ofNodes(nodes), 1);
    for (int ply = game.size() - 1; ply > 0 && budget.nodes() < nodes / 8; ply -= 2) {
      new Prover(game.get(ply), budget, RESOURCES, this, BoardWindow::new).solve();
      open.clear();
    }
    return budget.nodes();
  }

  @Override
  public void opened(DfpnNode node, MoveFeatures features) {
    PointSet moves = new PointSet();
    moves.set(features.moves());
    byte[] rows = new byte[moves.count() * ROW * Float.BYTES];
    FloatBuffer floats = ByteBuffer.wrap(rows).asFloatBuffer();
    for (int move = moves.first(); move < COUNT; move = moves.after(move)) {
      floats.put(new float[LABELS]).put(features.ofBoard()).put(features.ofMove(move));
    }
    open.put(node, new OpenBoard(moves, rows));
  }

  @Override
  public void solved(DfpnNode node, Colour mover) {
    OpenBoard board = open.remove(node);
    int won = node.winner() == mover ? node.winningMove() : COUNT;
    if (board == null
        || random.nextInt(ALWAYS_KEPT) >= node.work()
        || (won != COUNT && (won < 0 || !board.moves.has(won)))) {
      return;
    }
    boards++;
    FloatBuffer floats = ByteBuffer.wrap(board.rows).asFloatBuffer();
    int at = 0;
    for (int move = board.moves.first(); move < COUNT; move = board.moves.after(move), at += ROW) {
      floats.put(at, new float[] {boards, (float) node.work(), move == won ? 1 : 0});
    }
    labelled.add(board.rows);
  }
}
