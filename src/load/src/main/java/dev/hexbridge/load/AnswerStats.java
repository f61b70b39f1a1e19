package dev.hexbridge.load;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.hexbridge.load.Client.Answer;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.DoubleStream;

/** The statuses and times of answers. Thread-safe. */
final class AnswerStats {
  private record Sample(int status, double millis) {}

  private final Queue<Sample> samples = new ConcurrentLinkedQueue<>();

  Answer add(Answer answer) {
    samples.add(new Sample(answer.status(), answer.millis()));
    return answer;
  }

  Map<Integer, Long> statuses() {
    return samples.stream().collect(groupingBy(Sample::status, TreeMap::new, counting()));
  }

  boolean hasOnly(Integer... statuses) {
    return !samples.isEmpty() && Set.of(statuses).containsAll(statuses().keySet());
  }

  long count(int status) {
    return statuses().getOrDefault(status, 0L);
  }

  /** Returns the part of the answers, in percent, that were not a 200. */
  double failedPercent() {
    return 100.0 * (samples.size() - count(200)) / samples.size();
  }

  /** Returns a quantile of the times of one status, by nearest rank. */
  double millis(int status, double quantile) {
    return quantile(
        samples.stream().filter(sample -> sample.status() == status).mapToDouble(Sample::millis),
        quantile);
  }

  static double quantile(DoubleStream values, double quantile) {
    double[] sorted = values.sorted().toArray();
    return sorted.length == 0 ? Double.NaN : sorted[(int) Math.ceil(quantile * sorted.length) - 1];
  }
}
