package dev.hexbridge.bench;

import dev.hexbridge.neural.Network;
import java.nio.file.Path;

/** Measures what docs/master.md and docs/analysis.md report, apart from the matches. */
public final class MasterChecks {
  private MasterChecks() {}

  /** Takes a check's name, how many positions or games to use, and for one check a network. */
  public static void main(String[] arguments) {
    int count = arguments.length > 1 ? Integer.parseInt(arguments[1]) : 0;
    try (Network network = Network.shipped()) {
      switch (count > 0 ? arguments[0] : "") {
        case "wins" -> SolvedChecks.wins(network, count);
        case "reviews" -> SolvedChecks.reviews(network, count);
        case "calibration" -> NetworkChecks.calibration(network, count);
        case "precision" ->
            NetworkChecks.precision(network, Network.load(Path.of(arguments[2])), count);
        case "punctuality" -> NetworkChecks.punctuality(network, count);
        default ->
            System.err.println(
                "Usage: (wins | reviews | calibration | punctuality) COUNT, or precision COUNT FILE");
      }
    }
  }
}
