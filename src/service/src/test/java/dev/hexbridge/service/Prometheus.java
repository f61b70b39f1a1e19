package dev.hexbridge.service;

import com.fasterxml.jackson.databind.JsonNode;
import io.restassured.RestAssured;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A real Prometheus on loopback. */
final class Prometheus implements AutoCloseable {
  private final String address;
  private final Process process;

  Prometheus(Path folder, String configuration) throws IOException {
    Files.writeString(folder.resolve("prometheus.yml"), configuration);
    address = "127.0.0.1:" + Programs.freePort();
    process =
        new ProcessBuilder(
                "prometheus",
                "--config.file=prometheus.yml",
                "--storage.tsdb.path=data",
                "--web.listen-address=" + address)
            .directory(folder.toFile())
            .redirectError(Path.of("target/prometheus.log").toFile())
            .start();
  }

  /** Returns the series that a query finds now, each with its {@code metric} and {@code value}. */
  JsonNode query(String query) {
    return RestAssured.given()
        .formParam("query", query)
        .post("http://" + address + "/api/v1/query")
        .then()
        .statusCode(200)
        .extract()
        .as(JsonNode.class)
        .at("/data/result");
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
