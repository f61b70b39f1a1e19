package dev.hexbridge.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import io.restassured.RestAssured;
import java.io.IOException;
import java.net.ConnectException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A real Prometheus scrapes the service, and has data for the dashboard and the alerts. */
class MonitoringIT {
  private static final String CONFIGURATION =
      """
      scrape_configs:
        - job_name: hexbridge
          scrape_interval: 500ms
          metrics_path: /q/metrics
          static_configs: [{targets: ['127.0.0.1:%d']}]
      """;

  private final RunningService service = RunningService.shared();

  @Test
  void everyQueryReturnsANumber(@TempDir Path folder) throws IOException, InterruptedException {
    Programs.require("prometheus");
    List<String> queries = new ArrayList<>();
    queriesIn("dashboard.json")
        .forEach(query -> queries.add(query.replace("$__rate_interval", "1m")));
    // A healthy service is on the right side of each threshold, and a fallback would hide a typo.
    queriesIn("alerts.yaml")
        .forEach(query -> queries.add(query.replaceAll(" [<>] [\\d.]+$| or vector\\(0\\)", "")));
    Files.writeString(folder.resolve("prometheus.yml"), CONFIGURATION.formatted(service.port()));
    String address = "127.0.0.1:" + Programs.freePort();
    Process prometheus =
        new ProcessBuilder(
                "prometheus",
                "--config.file=prometheus.yml",
                "--storage.tsdb.path=data",
                "--web.listen-address=" + address)
            .directory(folder.toFile())
            .redirectError(Path.of("target/prometheus.log").toFile())
            .start();
    try {
      await()
          .atMost(Duration.ofMinutes(1))
          .pollInterval(Duration.ofMillis(500))
          .ignoreException(ConnectException.class)
          .untilAsserted(
              () -> {
                service.post("/evaluate", "{'size': 5}");
                service.post("/move", "{'size': 5, 'difficulty': 'hard'}");
                queries.forEach(query -> assertHasData(address, query));
              });
    } finally {
      prometheus.destroyForcibly().waitFor();
    }
  }

  private static void assertHasData(String address, String query) {
    String answer =
        RestAssured.given()
            .formParam("query", query)
            .post("http://" + address + "/api/v1/query")
            .asString();
    assertThat(answer).as(query).containsPattern("\"value\":\\[[\\d.]+,\"\\d");
  }

  private static List<String> queriesIn(String file) throws IOException {
    Path path = RunningService.REPOSITORY.resolve("k8s/monitoring").resolve(file);
    List<String> queries = new YAMLMapper().readTree(path.toFile()).findValuesAsText("expr");
    assertThat(queries).isNotEmpty();
    return queries;
  }
}
