package dev.hexbridge.bench;

import dev.hexbridge.core.board.Size;
import dev.hexbridge.neural.Network;
import java.nio.file.Path;

/** Measures what docs/measurements.md reports of master and reviews, apart from the matches. */
public final class MasterChecks {
  private static final String USAGE =
      """
      Usage: (wins | reviews | punctuality) COUNT, (calibration | planted) COUNT SIDE,
      or precision COUNT FILE. -Dnetwork=FILE checks another network than the shipped one.\
      """;

  private MasterChecks() {}

  /** Takes a check's name, how many positions or games to use, and for some a third argument. */
  public static void main(String[] arguments) {
    int count = arguments.length > 1 ? Integer.parseInt(arguments[1]) : 0;
    String file = System.getProperty("network");
    try (Network network = file == null ? Network.shipped() : Network.load(Path.of(file))) {
      switch (count > 0 ? arguments[0] : "") {
        case "wins" -> SolvedChecks.wins(network, count);
        case "reviews" -> SolvedChecks.reviews(network, count);
        case "planted" -> PlantedErrors.check(network, size(arguments[2]), count);
        case "calibration" -> CalibrationCheck.check(network, size(arguments[2]), count);
        case "precision" ->
            NetworkChecks.precision(network, Network.load(Path.of(arguments[2])), count);
        case "punctuality" -> NetworkChecks.punctuality(network, count);
        default -> System.err.println(USAGE);
      }
    }
  }

  private static Size size(String side) {
    return Size.square(Integer.parseInt(side));
  }
}
