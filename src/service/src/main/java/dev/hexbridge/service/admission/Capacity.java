package dev.hexbridge.service.admission;

import io.quarkus.runtime.configuration.ConfigurationException;

/**
 * How many searches the machine carries.
 *
 * @param cores the searches that compute at one instant
 * @param slots the searches under way at once, which take turns on the cores
 */
public record Capacity(int cores, int slots) {
  /** The framework, request bodies and room for the collector. */
  private static final int RESERVED_MIB = 112;

  /** No search but the solver's ever holds more. */
  private static final int SEARCH_MIB = 64;

  /** With two a core, every search has at least half a core. */
  private static final int SLOTS_PER_CORE = 2;

  /** One for an analysis and one that an analysis cannot take. */
  private static final int FEWEST_SLOTS = 2;

  /** Returns the capacity of some cores and a heap; refuses a heap that searches would exhaust. */
  public static Capacity of(int cores, long heapBytes, int solverMib) {
    long heapMib = heapBytes >> 20;
    // A search also leaves garbage, and outgrown tables, until the next collection.
    long slotMib = Math.max(SEARCH_MIB, solverMib) * 11L / 8;
    long affordable = (heapMib - RESERVED_MIB) / slotMib;
    if (affordable < FEWEST_SLOTS) {
      throw new ConfigurationException(
          "A heap of %d MiB is too small: searches need %d MiB. Raise it with -Xmx in JAVA_OPTS."
              .formatted(heapMib, RESERVED_MIB + FEWEST_SLOTS * slotMib));
    }
    return new Capacity(cores, (int) Math.min(affordable, (long) SLOTS_PER_CORE * cores));
  }

  /** Returns the most slots that analyses may hold. */
  int analysisSlots() {
    return slots / 2;
  }
}
