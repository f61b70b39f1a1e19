package dev.hexbridge.cli;

import dev.hexbridge.core.engine.Analyst;
import dev.hexbridge.neural.Network;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Gives each thread an analyst with a network of its own: threads that share one slow each other.
 */
final class Analysts {
  @SuppressWarnings("ThreadLocalUsage") // One lives as long as its command.
  private final ThreadLocal<Analyst> own;

  /** Takes null for the shipped network. */
  Analysts(@Nullable Path networkFile) {
    own =
        ThreadLocal.withInitial(
            () -> new Analyst(networkFile == null ? Network.shipped() : Network.load(networkFile)));
  }

  Analyst forThisThread() {
    return own.get();
  }
}
