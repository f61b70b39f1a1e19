package dev.hexbridge.service.admission;

import java.util.function.BooleanSupplier;

/**
 * What a request asks of the cores.
 *
 * @param kind the kind of work
 * @param arrivalNanos when the request arrived, by {@link System#nanoTime}
 * @param timing when it must be answered, and what load may change
 * @param abandoned whether the client has left
 */
public record JobSpec(JobKind kind, long arrivalNanos, Timing timing, BooleanSupplier abandoned) {}
