package dev.hexbridge.service.admission;

import java.time.Duration;

/**
 * When a job must be answered, and what load may change.
 *
 * @param time the most wall time from its arrival to its answer
 * @param thought the time that it gets on an idle server
 */
public record Timing(Pace pace, Duration time, Duration thought) {
  /** How a job answers to load. */
  public enum Pace {
    /** It thinks until its deadline, so every wait weakens it. */
    TIMED,
    /** It does a fixed amount of work, which usually ends before its deadline. */
    FIXED_WORK,
    /** It thinks for less, down to a floor. */
    ELASTIC,
    /** It ends later, when it has had its thought as CPU time. */
    PATIENT,
    /**
     * The same for a search that plans by the clock, and so must be told a longer time at first.
     */
    STRETCHED
  }

  /** Takes a job whose deadline is also its thought. */
  public Timing(Pace pace, Duration time) {
    this(pace, time, time);
  }

  /** Returns the CPU time after which an elastic search may be asked to make room. */
  Duration floor() {
    return thought.dividedBy(10);
  }

  /** Returns the wall time that holds the floor. A move has at least two fifths of a core. */
  Duration floorOnSharedCore() {
    return thought.dividedBy(4);
  }

  /** Returns how long it may queue, given the operator's limit for those who are in a hurry. */
  long usefulWaitNanos(long maxWaitNanos) {
    return switch (pace) {
      case TIMED -> Math.min(maxWaitNanos, time.toNanos() / 5);
      case FIXED_WORK -> Math.min(maxWaitNanos, time.toNanos() / 2);
      case ELASTIC -> Math.min(maxWaitNanos, time.minus(floorOnSharedCore()).toNanos());
      case PATIENT, STRETCHED -> time.toNanos() / 2;
    };
  }
}
