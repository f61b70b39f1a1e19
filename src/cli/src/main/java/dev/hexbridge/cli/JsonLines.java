package dev.hexbridge.cli;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.hexbridge.answers.SearchTimes;
import dev.hexbridge.answers.WordSerializers;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The lines of {@code --json}. Its library is slow to load, so no other class may name that. */
final class JsonLines {
  private static final ObjectMapper MAPPER = WordSerializers.addTo(new ObjectMapper());
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  private JsonLines() {}

  /** Starts timing the calling thread's search. */
  static SearchTimes startClocks() {
    return new Clocks(System.nanoTime(), THREADS.getCurrentThreadCpuTime());
  }

  static String answer(GivenGame game, Object answer) {
    return write(new Line(game.source(), game.number(), answer));
  }

  static String write(Object answer) {
    try {
      return MAPPER.writeValueAsString(answer);
    } catch (JsonProcessingException fault) {
      throw new UncheckedIOException(fault);
    }
  }

  static String failure(GivenGame game, String message) {
    return answer(game, new Failure(message));
  }

  static JsonNode read(String line) {
    try {
      return MAPPER.readTree(line);
    } catch (JsonProcessingException fault) {
      throw new UncheckedIOException(
          "A saved answer is damaged. Delete it to have it redone.", fault);
    }
  }

  record Line(@Nullable String source, int gameNumber, @JsonUnwrapped Object answer) {}

  record Failure(String error) {}

  private record Clocks(long startNanos, long startCpuNanos) implements SearchTimes {
    @Override
    public Duration elapsed() {
      return Duration.ofNanos(System.nanoTime() - startNanos);
    }

    @Override
    public Duration waited() {
      return Duration.ZERO;
    }

    @Override
    public Duration cpuTime() {
      return Duration.ofNanos(THREADS.getCurrentThreadCpuTime() - startCpuNanos);
    }
  }
}
