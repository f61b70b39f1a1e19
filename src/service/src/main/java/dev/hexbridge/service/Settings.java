package dev.hexbridge.service;

import dev.hexbridge.core.engine.Solver;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithConverter;
import io.smallrye.config.WithDefault;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import org.eclipse.microprofile.config.spi.Converter;

/**
 * The operator's settings. {@code maxTimeMs} is set by {@code HEXBRIDGE_MAX_TIME_MS}, and so on.
 */
@ConfigMapping(prefix = "hexbridge")
public interface Settings {
  /** The largest {@code timeMs} that a request may ask for. */
  @WithDefault("30000")
  @WithConverter(Positive.class)
  int maxTimeMs();

  /** The longest that any search waits to be admitted. */
  @WithDefault("2000")
  @WithConverter(Positive.class)
  int maxWaitMs();

  /** How long a client may take to send a body, or leave a stream unread. */
  @WithDefault("10000")
  @WithConverter(Positive.class)
  int clientTimeoutMs();

  /** The cores that searches may use; by default all that the container has. */
  Optional<@WithConverter(Positive.class) Integer> cores();

  /** The memory that one {@code /solve} may take. More of it means fewer searches at once. */
  @WithDefault("" + Solver.DEFAULT_MEMORY_MIB)
  @WithConverter(Positive.class)
  int solverMemoryMib();

  /** A network file to play with instead of the shipped one. */
  Optional<Path> network();

  /** The origins whose pages may call the API, or {@code *} for all. */
  Optional<Set<String>> corsOrigins();

  /** A port that serves everything under {@code /q/}, which the main port then does not. */
  Optional<@WithConverter(Positive.class) Integer> managementPort();

  /** Stops the start-up at a number that makes no sense. Bean Validation would slow every start. */
  final class Positive implements Converter<Integer> {
    @Override
    public Integer convert(String text) {
      int number = Integer.parseInt(text.strip());
      if (number < 1) {
        throw new IllegalArgumentException("It must be 1 or more.");
      }
      return number;
    }
  }
}
