package dev.hexbridge.neural;

import dev.hexbridge.core.board.Size;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The factors on a network's log-odds, which its file gives for some sides of the board. */
final class Calibration {
  /** The networks of release 0.1.0 state none, and were played with this one. */
  private static final String UNSTATED = "11:2.6";

  private final NavigableMap<Double, Double> factorsBySide = new TreeMap<>();

  private Calibration() {}

  /** Reads the metadata's {@code calibration}, such as {@code 11:1.3 19:1.8}. */
  static Calibration of(Map<String, String> metadata) {
    Calibration calibration = new Calibration();
    for (String point : metadata.getOrDefault("calibration", UNSTATED).strip().split("\\s+", -1)) {
      String[] parts = point.split(":", 2);
      calibration.factorsBySide.put(Double.valueOf(parts[0]), Double.valueOf(parts[1]));
    }
    return calibration;
  }

  /** Draws straight lines between the stated sides, and stays level beyond them. */
  double at(Size size) {
    double side =
        Math.max(
            factorsBySide.firstKey(), Math.min(factorsBySide.lastKey(), Math.sqrt(size.area())));
    Map.Entry<Double, Double> below = factorsBySide.floorEntry(side);
    Map.Entry<Double, Double> above = factorsBySide.higherEntry(side);
    if (above == null) {
      return below.getValue();
    }
    double part = (side - below.getKey()) / (above.getKey() - below.getKey());
    return below.getValue() + part * (above.getValue() - below.getValue());
  }
}
