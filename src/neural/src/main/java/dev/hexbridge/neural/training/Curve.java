package dev.hexbridge.neural.training;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.APPEND;

import dev.hexbridge.core.board.Size;
import dev.hexbridge.neural.Network;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/**
 * The strength curve in {@code curve.csv}: each point's network has played the previous point's.
 */
final class Curve {
  private static final Size SIZE = Size.square(11);
  private static final int OPENINGS = 150;

  private final Path table;
  private final Path rated;
  private final Path network;
  private long ratedRows;
  private double elo;

  /** Reads the curve so far, or starts one at zero with the given network. */
  Curve(Path folder, Path network) throws IOException {
    this.table = folder.resolve("curve.csv");
    this.rated = folder.resolve("rated.onnx");
    this.network = network;
    if (Files.notExists(table)) {
      Files.writeString(table, "rows,core_minutes,policy_elo\n0,0.0,0\n");
    }
    if (Files.notExists(rated)) {
      Files.copy(network, rated);
    }
    List<String> lines = Files.readAllLines(table);
    String[] last = lines.get(lines.size() - 1).split(",", -1);
    ratedRows = Long.parseLong(last[0]);
    elo = Double.parseDouble(last[2]);
  }

  double elo() {
    return elo;
  }

  /** Tells whether the run has grown enough since the last point for a match to show it. */
  boolean isDue(long rows) {
    return rows >= 20_000 + 1.3 * ratedRows;
  }

  void addPoint(long rows, double coreMinutes) throws IOException {
    try (Network now = Network.load(network);
        Network before = Network.load(rated)) {
      elo += Duel.lead(now, before, SIZE, OPENINGS, rows);
    }
    ratedRows = rows;
    Files.copy(network, rated, REPLACE_EXISTING);
    String point = String.format(Locale.ROOT, "%d,%.1f,%.0f\n", rows, coreMinutes, elo);
    Files.writeString(table, point, APPEND);
  }
}
