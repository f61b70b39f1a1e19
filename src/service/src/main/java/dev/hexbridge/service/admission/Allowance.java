package dev.hexbridge.service.admission;

import java.time.Duration;
import java.util.function.LongPredicate;

/**
 * What a job is given at its start. The tests take its CPU time so far, in nanoseconds.
 *
 * @param wallTime the most that it may plan for; its deadline may leave less
 * @param isSpent whether it must answer now
 * @param hasMemory whether it may go on; otherwise it pauses
 */
record Allowance(Duration wallTime, LongPredicate isSpent, LongPredicate hasMemory) {
  static Allowance whole(Timing timing) {
    return new Allowance(timing.time(), cpuNanos -> false, cpuNanos -> true);
  }
}
