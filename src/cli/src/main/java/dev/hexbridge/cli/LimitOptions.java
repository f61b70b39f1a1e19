package dev.hexbridge.cli;

import dev.hexbridge.core.board.InvalidInputException;
import dev.hexbridge.core.search.Limits;
import dev.hexbridge.core.search.RequestedLimits;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What bounds a command's search: a mixin. */
public final class LimitOptions {
  @Option(
      names = {"-t", "--time-ms"},
      paramLabel = "MS",
      description = "The time to think, in milliseconds.")
  @Nullable Long timeMs;

  @Option(
      names = {"-n", "--max-nodes"},
      paramLabel = "N",
      description =
          "A bound on work that does not depend on the machine. It lifts the default time.")
  @Nullable Long maxNodes;

  @Option(names = "--seed", paramLabel = "N", description = "Makes the search repeatable.")
  @Nullable Long seed;

  /** Returns the time given, or null. */
  public @Nullable Long timeMs() {
    return timeMs == null ? null : positive(timeMs, "--time-ms");
  }

  /** Returns the bound on nodes given, or null. */
  public @Nullable Long maxNodes() {
    return maxNodes == null ? null : positive(maxNodes, "--max-nodes");
  }

  /** Returns the seed given, or null. */
  public @Nullable Long seed() {
    return seed;
  }

  /** Returns the limits, with the default time if neither time nor nodes were given. */
  public Limits limits(Duration defaultTime) {
    return new RequestedLimits(timeMs(), maxNodes(), seed).orDefault(defaultTime);
  }

  /** Returns an option's value, and refuses one below 1. */
  public static long positive(long value, String option) {
    if (value < 1) {
      throw new InvalidInputException(option + " must be at least 1, not " + value + ".");
    }
    return value;
  }
}
