package dev.hexbridge.service;

import static org.awaitility.Awaitility.await;

import io.restassured.RestAssured;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The packaged service in a process of its own, on a free port. */
public final class RunningService implements AutoCloseable {
  static final Path REPOSITORY = Path.of(System.getProperty("repository.root")).normalize();
  static final String JAVA = Path.of(System.getProperty("java.home"), "bin", "java").toString();

  private static final Pattern LISTENING = Pattern.compile("Listening on: (http://[\\d.:]+)");

  private static final class Shared {
    static final RunningService INSTANCE = start(Map.of());
  }

  private final Process process;
  private final Path log;

  private RunningService(Map<String, String> environment, String... options) throws IOException {
    log = Files.createTempFile(Path.of("target"), "service", ".log");
    ProcessBuilder command =
        new ProcessBuilder(
            JAVA,
            "-Xmx512m",
            "-XX:TieredStopAtLevel=1",
            "-jar",
            "target/quarkus-app/quarkus-run.jar");
    command.command().addAll(List.of(options));
    command.environment().put("QUARKUS_HTTP_PORT", "0");
    command.environment().putAll(environment);
    process = command.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    Runtime.getRuntime().addShutdownHook(new Thread(process::destroy));
    await()
        .atMost(Duration.ofMinutes(1))
        .until(() -> !process.isAlive() || LISTENING.matcher(log()).find());
  }

  /** Returns the service with default settings, which the tests share and do not close. */
  public static RunningService shared() {
    return Shared.INSTANCE;
  }

  /** Starts a service with environment variables, and waits until it listens or has failed. */
  public static RunningService start(Map<String, String> environment, String... options) {
    try {
      return new RunningService(environment, options);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the address, such as {@code http://127.0.0.1:41234}. */
  public String url() {
    Matcher listening = LISTENING.matcher(log());
    if (!listening.find()) {
      throw new AssertionError("The service did not start:\n" + log());
    }
    return listening.group(1);
  }

  int port() {
    return URI.create(url()).getPort();
  }

  String log() {
    try {
      return Files.readString(log);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Starts a request, whose answer is held to the API's definition. */
  RequestSpecification request() {
    return RestAssured.given().baseUri(url()).filter(Contract::holds);
  }

  /** Posts JSON that is written with single quotes. */
  Response post(String path, String json) {
    return request().contentType("application/json").body(json.replace('\'', '"')).post(path);
  }

  /** Returns the sum of the series whose name and labels start with a prefix. */
  double metric(String prefix) {
    return sum(request().accept("text/plain").get("/q/metrics").asString(), prefix);
  }

  static double sum(String metrics, String prefix) {
    return metrics
        .lines()
        .filter(line -> line.startsWith(prefix))
        .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' '))))
        .sum();
  }

  void sendSigterm() {
    process.destroy();
  }

  int awaitExit() throws InterruptedException {
    process.waitFor(30, TimeUnit.SECONDS);
    return process.exitValue();
  }

  @Override
  public void close() {
    process.destroy();
    process.onExit().orTimeout(30, TimeUnit.SECONDS).join();
  }
}
