package dev.hexbridge.load;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hexbridge.load.Client.Answer;
import java.io.IOException;
import java.util.Locale;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** The CPU time of the searches that a proof or their own depth did not end. Thread-safe. */
final class Thought {
  private final Queue<Double> millis = new ConcurrentLinkedQueue<>();

  Answer add(Answer answer) throws IOException {
    if (answer.status() == 200) {
      JsonNode search = answer.json().path("search");
      if (search.path("stoppedBy").asText().equals("time")) {
        millis.add(search.path("cpuMs").asDouble());
      }
    }
    return answer;
  }

  @Override
  public String toString() {
    return String.format(
        Locale.ROOT,
        "%d ended by time, with a median of %.0f ms of CPU, and 5%% under %.0f ms",
        millis.size(),
        AnswerStats.quantile(millis.stream().mapToDouble(Double::doubleValue), 0.5),
        AnswerStats.quantile(millis.stream().mapToDouble(Double::doubleValue), 0.05));
  }
}
