package dev.hexbridge.core.search;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * The limits that a user gave, and the one rule that fills in the rest.
 *
 * @param timeMs the time in milliseconds, or null
 * @param maxNodes the bound on work, or null
 * @param seed null for a fresh one
 */
public record RequestedLimits(@Nullable Long timeMs, @Nullable Long maxNodes, @Nullable Long seed) {
  /** The default time for analysing a position. */
  public static final Duration ANALYSIS_TIME = Duration.ofSeconds(1);

  /** The default time for reviewing a whole game. */
  public static final Duration REVIEW_TIME = Duration.ofSeconds(10);

  /** Returns the limits. A bound on nodes lifts the default time, which would blur it. */
  public Limits orDefault(Duration defaultTime) {
    Limits limits = Limits.none();
    if (timeMs != null) {
      limits = limits.withTime(Duration.ofMillis(timeMs));
    } else if (maxNodes == null) {
      limits = limits.withTime(defaultTime);
    }
    if (maxNodes != null) {
      limits = limits.withMaxNodes(maxNodes);
    }
    return seed == null ? limits : limits.withSeed(seed);
  }
}
