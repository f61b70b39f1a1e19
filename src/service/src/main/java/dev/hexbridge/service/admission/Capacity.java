package dev.hexbridge.service.admission;

import io.quarkus.runtime.configuration.ConfigurationException;

/**
 * How many searches the machine carries.
 *
 * @param cores the searches that compute at one instant
 * @param moveSlots the searches for a move that are under way at once
 * @param memoryMib what all searches together may hold
 * @param mostMibEach the most that one ever holds
 */
public record Capacity(int cores, int moveSlots, int memoryMib, int mostMibEach) {
  /** The framework, request bodies and room for the collector. */
  private static final int RESERVED_MIB = 112;

  /** No search but the solver's ever holds more. */
  private static final int SEARCH_MIB = 64;

  /** With two a core, every move has about half a core. */
  private static final int MOVES_PER_CORE = 2;

  private static final int ANALYSES_PER_CORE = 8;
  private static final int QUEUE_PER_CORE = 64;

  /** The heap must hold a move beside an analysis, each at its largest. */
  private static final int FEWEST_SLOTS = 2;

  /** Returns the capacity of some cores and a heap; refuses a heap that searches would exhaust. */
  public static Capacity of(int cores, long heapBytes, int solverMib) {
    long heapMib = heapBytes >> 20;
    int mostMibEach = Math.max(SEARCH_MIB, solverMib);
    // A search also leaves garbage, and outgrown tables, until the next collection.
    long slotMib = mostMibEach * 11L / 8;
    long affordable = (heapMib - RESERVED_MIB) / slotMib;
    if (affordable < FEWEST_SLOTS) {
      throw new ConfigurationException(
          "A heap of %d MiB is too small: searches need %d MiB. Raise it with -Xmx in JAVA_OPTS."
              .formatted(heapMib, RESERVED_MIB + FEWEST_SLOTS * slotMib));
    }
    int moveSlots = (int) Math.min(affordable, (long) MOVES_PER_CORE * cores);
    return new Capacity(cores, moveSlots, (int) ((heapMib - RESERVED_MIB) * 8 / 11), mostMibEach);
  }

  /** Returns how many analyses are under way at once. Their starts take a quarter of the memory. */
  int analysisSlots() {
    return Math.min(ANALYSES_PER_CORE * cores, memoryMib / 4 / SearchMemory.STEP_MIB);
  }

  /** Returns how many jobs may wait for the cores. */
  int queue() {
    return QUEUE_PER_CORE * cores;
  }
}
