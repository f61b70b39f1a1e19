package dev.hexbridge.load;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Request rates of the cheap calls, by wrk, beside an empty Quarkus endpoint's. */
final class RatesScenario {
  @SuppressWarnings("InlineFormatString") // A whole program reads better apart.
  private static final String SCRIPT =
      """
      local bodies, requests, sent = {%s}, {}, 0
      function init()
        for index, body in ipairs(bodies) do
          requests[index] = wrk.format("POST", nil, {["Content-Type"] = "application/json"}, body)
        end
      end
      function request()
        sent = sent + 1
        return requests[sent %% #requests + 1]
      end
      """;

  private RatesScenario() {}

  static void run(Duration each) throws IOException, InterruptedException {
    Supplier<Object> oneCell = () -> "{\"size\":1}";
    SamplePositions midGame = SamplePositions.midGame(11);
    double empty;
    String emptyApp = ServerProcess.SCRATCH.resolve("quarkus-app/quarkus-run.jar").toString();
    try (ServerProcess server =
        ServerProcess.of(ServerProcess.jdk("java"), "-Xmx512m", "-jar", emptyApp)) {
      empty = warmRate(server, "/empty", oneCell, each);
    }
    Load.print("an empty Quarkus endpoint: %.0f/s", empty);
    try (ServerProcess server = ServerProcess.hexbridge()) {
      double small = warmRate(server, "/evaluate", oneCell, each);
      compare("/evaluate, 1x1", small, empty, 0.7);
      compare("/evaluate, 11x11", warmRate(server, "/evaluate", midGame::any, each), small, 0.5);
      Supplier<Object> normal = () -> midGame.any().put("difficulty", "normal");
      compare("normal /move, 11x11", warmRate(server, "/move", normal, each), small, 0.2);
    }
  }

  private static void compare(String name, double rate, double reference, double share) {
    Load.target(
        rate >= share * reference,
        "%s: %.0f/s, %.2f of its reference (target %.2f)",
        name,
        rate,
        rate / reference,
        share);
  }

  private static double warmRate(
      ServerProcess server, String path, Supplier<Object> body, Duration length)
      throws IOException, InterruptedException {
    String bodies =
        Stream.generate(body).limit(100).map(json -> "'" + json + "'").collect(joining(","));
    Path script =
        Files.writeString(ServerProcess.SCRATCH.resolve("rate.lua"), SCRIPT.formatted(bodies));
    String url = server.client().url(path);
    wrk(script, url, length.multipliedBy(3));
    return wrk(script, url, length);
  }

  private static double wrk(Path script, String url, Duration length)
      throws IOException, InterruptedException {
    String report =
        ServerProcess.output("wrk", "-t1", "-c64", "-d" + length.toSeconds(), "-s" + script, url);
    if (report.contains("Non-2xx")) {
      throw new IOException("Some requests failed:\n" + report);
    }
    return Double.parseDouble(report.replaceAll("(?s).*Requests/sec:\\s*([\\d.]+).*", "$1"));
  }
}
