package dev.hexbridge.answers;

import java.time.Duration;

/** How long a search has taken so far. */
public interface SearchTimes {
  /** Returns the wall time since it was asked for. */
  Duration elapsed();

  /** Returns the part of that which it spent waiting for a core. */
  Duration waited();

  /** Returns the time for which its thread computed. */
  Duration cpuTime();
}
