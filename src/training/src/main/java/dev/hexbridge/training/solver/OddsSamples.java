package dev.hexbridge.training.solver;

import static dev.hexbridge.core.tactics.Points.COUNT;

import dev.hexbridge.core.board.Cell;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.notation.Diagrams;
import dev.hexbridge.core.notation.Tokens;
import dev.hexbridge.core.search.proof.MoveFeatures;
import dev.hexbridge.core.tactics.BoardWindow;
import dev.hexbridge.core.tactics.GraphBoard;
import dev.hexbridge.core.tactics.PointSet;
import dev.hexbridge.core.tactics.StaticAnalysis;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Turns {@link SolvedBoards} into the rows that train the solver's move ordering. A row is
 * big-endian floats: the board's number, the nodes that its proof took, 1 for the move that won and
 * 0 for any other, and the move's features.
 */
public final class OddsSamples {
  private final StaticAnalysis analysis = new StaticAnalysis();
  private final MoveFeatures features = new MoveFeatures(analysis);
  private final BoardWindow window = new BoardWindow();
  private final ByteBuffer row = ByteBuffer.allocate((3 + MoveFeatures.SIZE) * Float.BYTES);
  private float boards;

  private OddsSamples() {}

  /** Takes the output file, then the files of boards. */
  public static void main(String[] arguments) throws IOException {
    OddsSamples samples = new OddsSamples();
    try (OutputStream out =
        new BufferedOutputStream(Files.newOutputStream(Path.of(arguments[0])))) {
      for (int index = 1; index < arguments.length; index++) {
        for (String line : Files.readAllLines(Path.of(arguments[index]))) {
          samples.write(line.split(" ", -1), out);
        }
      }
    }
  }

  private void write(String[] fields, OutputStream out) throws IOException {
    Colour mover = Tokens.colour(fields[1]);
    window.loadWhole(Diagrams.read(List.of(fields[0].split("/", -1))).withToMove(mover));
    GraphBoard board = window.board();
    analysis.fill(board);
    if (analysis.winner(board, mover) != null) {
      return;
    }
    PointSet moves = analysis.candidates(board, mover, analysis.mustplay());
    int won = fields[3].equals("lost") ? COUNT : window.point((Cell) Tokens.move(fields[3]));
    if (won != COUNT && !moves.has(won)) {
      return;
    }
    features.prepare(board, mover, moves);
    boards++;
    for (int move = moves.first(); move < COUNT; move = moves.after(move)) {
      FloatBuffer floats = row.asFloatBuffer().put(boards).put(Float.parseFloat(fields[2]));
      floats.put(move == won ? 1 : 0).put(features.of(move));
      out.write(row.array());
    }
  }
}
