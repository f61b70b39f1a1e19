package dev.hexbridge.service.admission;

/**
 * How many searches the machine carries.
 *
 * @param cores the searches that compute at one instant
 * @param slots the searches under way at once, which take turns on the cores
 */
public record Capacity(int cores, int slots) {
  private static final long MIB = 1 << 20;

  /** The framework, request bodies and room for the collector. */
  private static final long RESERVED_HEAP = 112 * MIB;

  /** The solver's table, which is the largest that a search holds, and its scratch. */
  private static final long HEAP_PER_SLOT = 88 * MIB;

  /** With two a core, every search has at least half a core. */
  private static final int SLOTS_PER_CORE = 2;

  /** One for a study and one that a study cannot take. */
  private static final int FEWEST_SLOTS = 2;

  /** Returns the capacity of some cores and a heap; refuses a heap that searches would exhaust. */
  public static Capacity of(int cores, long heapBytes) {
    long affordable = (heapBytes - RESERVED_HEAP) / HEAP_PER_SLOT;
    if (affordable < FEWEST_SLOTS) {
      throw new IllegalArgumentException(
          "A heap of %d MiB is too small for searches, which need %d MiB. Set JAVA_OPTS=-Xmx512m."
              .formatted(heapBytes / MIB, (RESERVED_HEAP + FEWEST_SLOTS * HEAP_PER_SLOT) / MIB));
    }
    return new Capacity(cores, (int) Math.min(affordable, (long) SLOTS_PER_CORE * cores));
  }

  /** Returns the most slots that studies may hold. */
  int studySlots() {
    return slots / 2;
  }
}
