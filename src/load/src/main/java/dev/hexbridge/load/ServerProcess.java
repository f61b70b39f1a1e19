package dev.hexbridge.load;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** A process that listens on loopback. */
final class ServerProcess implements AutoCloseable {
  static final int PORT = 18110;
  static final Path SCRATCH = Path.of("src/load/target").toAbsolutePath();

  private static final Duration START_TIMEOUT = Duration.ofSeconds(60);

  private final Process process;
  private final Client client;

  private ServerProcess(int port, String javaOptions, List<String> command)
      throws IOException, InterruptedException {
    if (listens(port)) {
      throw new IOException("Port " + port + " is taken, and load goes only to our own servers.");
    }
    File log = SCRATCH.resolve(port + ".log").toFile();
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder.environment().put("QUARKUS_HTTP_PORT", String.valueOf(port));
    builder.environment().merge("JAVA_OPTS", javaOptions, (theirs, ours) -> ours + " " + theirs);
    process = builder.redirectOutput(Redirect.to(log)).start();
    client = new Client(port);
    long deadline = System.nanoTime() + START_TIMEOUT.toNanos();
    while (!listens(port)) {
      if (!process.isAlive() || System.nanoTime() > deadline) {
        throw new IOException("The server did not start; see " + log);
      }
      Thread.sleep(10);
    }
  }

  /** Starts the service by its launcher, with a 512 MiB heap. */
  static ServerProcess hexbridge(String... javaOptions) throws IOException, InterruptedException {
    return new ServerProcess(
        PORT, "-Xmx512m " + String.join(" ", javaOptions), List.of("./hexbridge", "serve"));
  }

  /** Starts the service on one core. */
  static ServerProcess replica(int port, int core) throws IOException, InterruptedException {
    return new ServerProcess(
        port, "-Xmx512m", List.of("taskset", "-c", String.valueOf(core), "./hexbridge", "serve"));
  }

  static ServerProcess of(String... command) throws IOException, InterruptedException {
    return new ServerProcess(PORT, "", List.of(command));
  }

  /** Runs a program to its end, and returns what it printed. */
  static String output(String... command) throws IOException, InterruptedException {
    Process program = new ProcessBuilder(command).redirectError(Redirect.INHERIT).start();
    String text = String.join("\n", program.inputReader().lines().toList());
    if (program.waitFor() != 0) {
      throw new IOException(command[0] + " failed: " + text);
    }
    return text;
  }

  /** Returns the path of one of this JDK's programs. */
  static String jdk(String program) {
    return Path.of(System.getProperty("java.home"), "bin", program).toString();
  }

  Client client() {
    return client;
  }

  long pid() {
    return process.pid();
  }

  Duration cpuTime() {
    return process.info().totalCpuDuration().orElseThrow();
  }

  /** Returns the resident memory, which only Linux tells this way. */
  double residentMib() throws IOException {
    List<String> status =
        new ArrayList<>(Files.readAllLines(Path.of("/proc/" + pid() + "/status")));
    status.removeIf(line -> !line.startsWith("VmRSS"));
    return Long.parseLong(status.getFirst().replaceAll("\\D", "")) / 1024.0;
  }

  /** Sends SIGTERM, and waits for the end. */
  @Override
  public void close() {
    process.destroy();
    process.onExit().join();
  }

  private static boolean listens(int port) {
    try (Socket probe = new Socket(InetAddress.getLoopbackAddress(), port)) {
      return probe.isConnected();
    } catch (IOException refused) {
      return false;
    }
  }
}
