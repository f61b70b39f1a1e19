package dev.hexbridge.training;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hexbridge.core.search.Evaluator;
import dev.hexbridge.core.search.mcts.InputPlanes;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.lang.ProcessBuilder.Redirect;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.regex.Pattern;

/** The Python process that takes the gradient steps. {@code learner.py} describes the protocol. */
final class Learner implements AutoCloseable {
  /** The mean losses of a round of learning, and the whole run's processor time after it. */
  record Round(double policyLoss, double valueLoss, double coreMinutes) {}

  private static final String GIGABYTE = "1000000000";

  private final Process process;
  private final BufferedReader answers;
  private final Writer requests;
  private final long resumedRows;
  private final double resumedMinutes;

  /** Starts the process, and waits until it has written a network to play with. */
  Learner(Training.Settings settings) throws IOException {
    List<String> command =
        new ArrayList<>(List.of(settings.python(), settings.learner().toString()));
    command.addAll(settings.growth());
    if (settings.gpu()) {
      command.add("--gpu");
    }
    command.add(settings.folder().toString());
    command.add("--threads=" + settings.learnerThreads());
    command.add("--half-turned-planes");
    for (int plane = 0; plane < Evaluator.PLANES; plane++) {
      command.add(String.valueOf(InputPlanes.halfTurnedPlane(plane)));
    }
    ProcessBuilder builder = new ProcessBuilder(command).redirectError(Redirect.INHERIT);
    // Or glibc hands every tensor back to the system, and page faults take a fifth of the time.
    builder.environment().putIfAbsent("MALLOC_MMAP_THRESHOLD_", GIGABYTE);
    builder.environment().putIfAbsent("MALLOC_TRIM_THRESHOLD_", GIGABYTE);
    process = builder.start();
    answers = process.inputReader(UTF_8);
    requests = process.outputWriter(UTF_8);
    double[] resumed = answer();
    resumedRows = (long) resumed[0];
    resumedMinutes = resumed[1] / 60;
  }

  /** Returns the rows that the run had made when its checkpoint was written. */
  long resumedRows() {
    return resumedRows;
  }

  /** Returns the processor time that it had used by then. */
  double resumedMinutes() {
    return resumedMinutes;
  }

  /** Starts a round of learning, which ends with a new checkpoint and network. */
  CompletableFuture<Round> learn(long rows, int samples, double pace, Executor executor)
      throws IOException {
    Duration played = ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO);
    requests.write(rows + " " + samples + " " + pace + " " + played.toSeconds() + "\n");
    requests.flush();
    return CompletableFuture.supplyAsync(this::round, executor);
  }

  private Round round() {
    try {
      double[] answer = answer();
      return new Round(answer[0], answer[1], answer[2] / 60);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private double[] answer() throws IOException {
    String line = answers.readLine();
    if (line == null) {
      throw new IOException("The learner stopped; its own message is above.");
    }
    return Pattern.compile(" ").splitAsStream(line).mapToDouble(Double::parseDouble).toArray();
  }

  /** Ends the process by ending its input, and waits for what it has still to write. */
  @Override
  public void close() throws IOException {
    requests.close();
    process.onExit().join();
    answers.close();
  }
}
