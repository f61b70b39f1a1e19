package dev.hexbridge.cli;

import static java.util.concurrent.TimeUnit.SECONDS;

import dev.hexbridge.core.search.Limits;
import java.util.concurrent.CompletableFuture;

/** Turns Ctrl-C into the end of a search, and keeps the program alive until this is closed. */
final class StopOnInterrupt implements AutoCloseable {
  /** A reader that has stalled must not make the program unstoppable. */
  private static final long PATIENCE_SECONDS = 10;

  private final CompletableFuture<Boolean> closed = new CompletableFuture<>();
  private final Finale finale = new Finale(this::stopAndWait);
  private volatile boolean interrupted;

  Limits applyTo(Limits limits) {
    return limits.withCancellation(() -> interrupted);
  }

  private void stopAndWait() {
    interrupted = true;
    closed.completeOnTimeout(false, PATIENCE_SECONDS, SECONDS).join();
  }

  @Override
  public void close() {
    closed.complete(true);
    finale.close();
  }
}
