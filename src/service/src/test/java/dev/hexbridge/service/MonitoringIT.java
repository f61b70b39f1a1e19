package dev.hexbridge.service;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.awaitility.core.ThrowingRunnable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The service runs with the Deployment's environment, and Prometheus finds it by the pod's
 * annotations, beside another Java service. The dashboard and the alerts must see ours alone.
 */
class MonitoringIT {
  private static final ObjectMapper YAML = new YAMLMapper();

  /** The customary job for annotated pods. Static targets stand in for a cluster's discovery. */
  @SuppressWarnings("InlineFormatString") // A whole file reads better apart.
  private static final String CONFIGURATION =
      """
      scrape_configs:
        - job_name: kubernetes-pods
          scrape_interval: 500ms
          static_configs:
            - {targets: ['127.0.0.1:%d'], labels: %s}
            - targets: ['127.0.0.1:%d']
              labels: {__meta_kubernetes_pod_annotation_prometheus_io_scrape: 'true'}
          relabel_configs:
            - source_labels: [__meta_kubernetes_pod_annotation_prometheus_io_scrape]
              regex: 'true'
              action: keep
            - source_labels: [__meta_kubernetes_pod_annotation_prometheus_io_path]
              regex: (.+)
              target_label: __metrics_path__
            - source_labels: [__address__, __meta_kubernetes_pod_annotation_prometheus_io_port]
              regex: (.+):\\d+;(\\d+)
              replacement: $1:$2
              target_label: __address__
      """;

  private static final String NEIGHBOUR_METRICS =
      """
      jvm_memory_used_bytes{area="heap"} 1
      http_server_requests_seconds_count{uri="/neighbour",status="200"} 1
      http_server_requests_seconds_bucket{uri="/neighbour",status="200",le="+Inf"} 1
      http_server_requests_seconds_bucket{uri="/evaluate",status="200",le="+Inf"} 1
      """;

  @Test
  void theAnnotationsTheDashboardAndTheAlertsAgree(@TempDir Path folder) throws Exception {
    Programs.require("prometheus");
    JsonNode alerts = read("monitoring/alerts.yaml");
    String down = alerts.at("/groups/0/rules/0/expr").asText();
    List<String> queries = new ArrayList<>();
    for (String query : read("monitoring/dashboard.json").findValuesAsText("expr")) {
      queries.add(query.replace("$__rate_interval", "1m"));
    }
    // A healthy service is on the right side of each threshold, so only the measure has data.
    for (String query : alerts.findValuesAsText("expr")) {
      queries.add(query.replaceAll(" [<>] [\\d.]+$|^absent", ""));
    }

    JsonNode pod = podOnAFreePort();
    HttpServer neighbour = startNeighbour();
    int neighbourPort = neighbour.getAddress().getPort();
    try (RunningService service = RunningService.start(environment(pod));
        Prometheus prometheus =
            new Prometheus(
                folder,
                CONFIGURATION.formatted(service.port(), discoveredLabels(pod), neighbourPort))) {
      eventually(() -> {
        service.post("/evaluate", "{'size': 5}");
        service.post("/move", "{'size': 5, 'difficulty': 'hard'}");
        assertThat(prometheus.query("rate(http_server_requests_seconds_count[1m])").toString())
            .contains("/neighbour");
        for (String query : queries) {
          assertThat(prometheus.query(query).toString())
              .as(query)
              .containsPattern("\"value\":\\[[\\d.E]+,\"\\d")
              .doesNotContain("/neighbour", "127.0.0.1:" + neighbourPort);
        }
      });
      assertThat(prometheus.query(down)).isEmpty();
      service.sendSigterm();
      eventually(() -> assertThat(prometheus.query(down)).hasSize(1));
    } finally {
      neighbour.stop(0);
    }
  }

  /** Moves every mention of the management port, so that those which differ still do. */
  private static JsonNode podOnAFreePort() throws IOException {
    String deployment = Files.readString(k8s("base/deployment.yaml"));
    String port = environment(YAML.readTree(deployment)).get("HEXBRIDGE_MANAGEMENT_PORT");
    return YAML.readTree(deployment.replace(port, String.valueOf(Programs.freePort())));
  }

  private static Map<String, String> environment(JsonNode pod) {
    Map<String, String> variables = new HashMap<>();
    for (JsonNode variable : pod.findValue("env")) {
      variables.put(variable.get("name").asText(), variable.get("value").asText());
    }
    return variables;
  }

  private static ObjectNode discoveredLabels(JsonNode pod) {
    ObjectNode labels = YAML.createObjectNode();
    for (Map.Entry<String, JsonNode> annotation : pod.findValue("annotations").properties()) {
      String name = annotation.getKey().replaceAll("\\W", "_");
      labels.set("__meta_kubernetes_pod_annotation_" + name, annotation.getValue());
    }
    return labels;
  }

  private static HttpServer startNeighbour() throws IOException {
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/metrics",
        exchange -> {
          exchange.getResponseHeaders().set("Content-Type", "text/plain; version=0.0.4");
          exchange.sendResponseHeaders(200, 0);
          exchange.getResponseBody().write(NEIGHBOUR_METRICS.getBytes(UTF_8));
          exchange.close();
        });
    server.start();
    return server;
  }

  private static void eventually(ThrowingRunnable assertion) {
    await()
        .atMost(Duration.ofMinutes(1))
        .pollInterval(Duration.ofMillis(500))
        .ignoreException(ConnectException.class)
        .untilAsserted(assertion);
  }

  private static JsonNode read(String file) throws IOException {
    return YAML.readTree(k8s(file).toFile());
  }

  private static Path k8s(String file) {
    return RunningService.REPOSITORY.resolve("k8s").resolve(file);
  }
}
