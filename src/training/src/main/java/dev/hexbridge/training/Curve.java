package dev.hexbridge.training;

import static java.nio.file.StandardOpenOption.APPEND;

import dev.hexbridge.core.board.Size;
import dev.hexbridge.neural.Network;
import dev.hexbridge.training.Duel.Side;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/**
 * The curve in {@code strength.csv}. Every point plays the same anchor, so that errors do not add
 * up. Without one, the next point becomes the anchor: delete it when it wins too few games.
 */
final class Curve {
  private static final String HEADER = "rows,core_minutes,elo_11x11,elo_13x13,solved_value_loss";
  private static final int OPENINGS = 200;
  private static final int VISITS = 12;
  private static final int SOLVED_POSITIONS = 600;
  private static final long LEAST_ROWS_BETWEEN_POINTS = 50_000;
  private static final long MOST_ROWS_BETWEEN_POINTS = 250_000;

  private final Path table;
  private final Path networkFile;
  private final Path anchorFile;
  private final Path solvedFile;
  private long ratedRows;
  private double elo;

  /** Reads the curve so far, or starts one. */
  Curve(Path folder, Path networkFile) throws IOException {
    this.networkFile = networkFile;
    table = folder.resolve("strength.csv");
    anchorFile = folder.resolve("anchor.onnx");
    solvedFile = folder.resolve("solved.txt");
    if (Files.notExists(table)) {
      Files.write(table, List.of(HEADER));
    }
    List<String> lines = Files.readAllLines(table);
    if (lines.size() > 1) {
      String[] last = lines.getLast().split(",", -1);
      ratedRows = Long.parseLong(last[0]);
      elo = (Double.parseDouble(last[2]) + Double.parseDouble(last[3])) / 2;
    }
  }

  /** Returns the last point's mean lead over the anchor. */
  double elo() {
    return elo;
  }

  /** Tells whether the run has grown enough since the last point for a match to show it. */
  boolean isDue(long rows) {
    long gap = Math.min(MOST_ROWS_BETWEEN_POINTS, LEAST_ROWS_BETWEEN_POINTS + ratedRows / 3);
    return rows >= ratedRows + gap;
  }

  void addPoint(long rows, double coreMinutes) throws IOException {
    if (Files.notExists(anchorFile)) {
      Files.copy(networkFile, anchorFile);
    }
    try (Network network = Network.load(networkFile);
        Network anchor = Network.load(anchorFile)) {
      if (Files.notExists(solvedFile)) {
        SolvedPositions.find(anchor, SOLVED_POSITIONS).write(solvedFile);
      }
      Side challenger = new Side(network, VISITS);
      double on11 = Duel.lead(challenger, new Side(anchor, VISITS), Size.square(11), OPENINGS);
      double on13 = Duel.lead(challenger, new Side(anchor, VISITS), Size.square(13), OPENINGS);
      double loss = SolvedPositions.read(solvedFile).valueLoss(network);
      String point =
          String.format(Locale.ROOT, "%d,%.1f,%.0f,%.0f,%.4f", rows, coreMinutes, on11, on13, loss);
      Files.write(table, List.of(point), APPEND);
      ratedRows = rows;
      elo = (on11 + on13) / 2;
    }
  }
}
