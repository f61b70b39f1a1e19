package dev.hexbridge.cli.match;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.hexbridge.cli.match.Player.Crash;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.stream.Stream;

/**
 * A running GTP program. It works in a temporary folder, since MoHex writes a log where it runs.
 */
public final class GtpProcess implements AutoCloseable {
  /** A reply's text, and whether it began with {@code =}. */
  public record Reply(boolean success, String text) {}

  private final Duration timeout;
  private final Path folder = Files.createTempDirectory("hexbridge-match");
  private final File errors = folder.resolve("standard-error").toFile();
  private final Process process;
  private final PrintWriter commands;
  private final BufferedReader replies;

  /** Starts a program, which is killed if a reply ever takes longer than the timeout. */
  public GtpProcess(List<String> command, Duration timeout) throws IOException {
    this.timeout = timeout;
    try {
      process =
          new ProcessBuilder(command).directory(folder.toFile()).redirectError(errors).start();
    } catch (IOException fault) {
      deleteFolder();
      throw new IOException(
          "Cannot start " + command.getFirst() + ". Is it the path of a program?", fault);
    }
    commands = new PrintWriter(process.outputWriter(UTF_8));
    replies = process.inputReader(UTF_8);
  }

  /** Sends a command and waits for its reply. */
  public Reply send(String command) throws IOException {
    commands.print(command + "\n");
    commands.flush();
    Future<?> watchdog =
        CompletableFuture.runAsync(
            this::kill, CompletableFuture.delayedExecutor(timeout.toMillis(), MILLISECONDS));
    long start = System.nanoTime();
    StringBuilder reply = new StringBuilder();
    try {
      for (String line = replies.readLine(); line != null; line = replies.readLine()) {
        if (line.isBlank() && !reply.isEmpty()) {
          return new Reply(reply.charAt(0) == '=', reply.substring(1).strip());
        }
        // Whatever precedes a reply is a banner or a log.
        if (!reply.isEmpty() || line.startsWith("=") || line.startsWith("?")) {
          reply.append(line).append('\n');
        }
      }
    } finally {
      watchdog.cancel(false);
    }
    boolean hung = System.nanoTime() - start >= timeout.toNanos();
    throw new Crash(
        hung
            ? "gave no answer to " + command + " in " + timeout.toSeconds() + " s"
            : "crashed on " + command + lastWords());
  }

  @Override
  public void close() throws IOException {
    kill();
    process.onExit().join();
    deleteFolder();
  }

  /** A wrapper script's children would otherwise live on, and hold the pipe open. */
  private void kill() {
    List<ProcessHandle> children = process.descendants().toList();
    process.toHandle().destroyForcibly();
    children.forEach(ProcessHandle::destroyForcibly);
  }

  private String lastWords() throws IOException {
    String log = new String(Files.readAllBytes(errors.toPath()), UTF_8).strip();
    return log.isEmpty() ? "" : " (" + log.substring(log.lastIndexOf('\n') + 1) + ")";
  }

  private void deleteFolder() throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
        Files.deleteIfExists(path);
      }
    }
  }
}
