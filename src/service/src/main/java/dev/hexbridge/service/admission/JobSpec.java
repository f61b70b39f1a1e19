package dev.hexbridge.service.admission;

import java.time.Duration;
import java.util.function.BooleanSupplier;

/**
 * What a request asks of the cores.
 *
 * @param kind the kind of work
 * @param arrivalNanos when the request arrived, by {@link System#nanoTime}
 * @param time the wall time from its arrival to its answer
 * @param usesAllTime whether more time makes a better answer, as against work of a fixed size
 * @param abandoned whether the client has left
 */
public record JobSpec(
    JobKind kind,
    long arrivalNanos,
    Duration time,
    boolean usesAllTime,
    BooleanSupplier abandoned) {

  /** Returns how long it may queue. Waiting weakens a search that runs to its deadline. */
  Duration usefulWait() {
    return time.dividedBy(usesAllTime ? 5 : 2);
  }
}
