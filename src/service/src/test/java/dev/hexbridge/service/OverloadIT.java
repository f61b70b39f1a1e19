package dev.hexbridge.service;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.greaterThan;
import static org.hamcrest.Matchers.greaterThanOrEqualTo;

import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A service of one core, and so of two slots for moves, with more to do than it can. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class OverloadIT {
  /** Far longer than any wait below, so only a cancellation ends it within a test. */
  private static final String ENDLESS = "{'size': 11, 'moves': 'c2 f6', 'timeMs': 600000%s}";

  private static final String CANCELLATIONS = "hexbridge_search_cancellations_total";

  private static RunningService service;

  @BeforeAll
  static void start() {
    service =
        RunningService.start(
            Map.of(
                "HEXBRIDGE_CORES", "1",
                "HEXBRIDGE_MAX_TIME_MS", "600000",
                "HEXBRIDGE_CLIENT_TIMEOUT_MS", "1000",
                "QUARKUS_SHUTDOWN_DELAY", "2s"));
  }

  @AfterEach
  void logsNoFault() {
    assertThat(service.log()).doesNotContain("ERROR", "Exception");
  }

  @AfterAll
  static void stop() {
    service.close();
  }

  @Test
  void refusesSearchesButAnswersCheapCallsUntilTheClientsLeave() throws IOException {
    double cancelled = service.metric(CANCELLATIONS);
    try (RawClient first = endless("/move");
        RawClient second = endlessMaster()) {
      awaitRunning(2);
      service.post("/move", "{'size': 11, 'timeMs': 100}").then().statusCode(503);
      assertThat(service.metric("hexbridge_search_refusals_total")).isPositive();
      service.post("/move", "{'size': 11, 'difficulty': 15}").then().statusCode(200);
      service.post("/evaluate", "{'size': 11}").then().statusCode(200);
      service.post("/move", "{'size': 11, 'difficulty': 'normal'}").then().statusCode(200);
      service.request().get("/q/health/ready").then().statusCode(200);
      first.leave();
      awaitRunning(1);
      second.leave();
    }
    awaitRunning(0);
    awaitMetric(CANCELLATIONS, cancelled + 2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"/solve", "/analyze", "/review"})
  void analysesShareTheCoreWithMovesAndEndWithTheirClients(String path) throws IOException {
    try (RawClient first = endless(path);
        RawClient second = endless(path)) {
      awaitRunning(2);
      service.post(path, "{'size': 11, 'timeMs': 100}").then().statusCode(200);
      service.post("/move", "{'size': 11, 'timeMs': 100}").then().statusCode(200);
      first.leave();
      second.leave();
    }
    awaitRunning(0);
  }

  @Test
  void aReviewThatSharesItsCoreGivesTheSameGrades() throws IOException {
    String review = "{'size': 7, 'moves': 'a1 d4 g7 c5', 'maxNodes': 300}";
    Object alone = service.post("/review", review).path("moves");
    try (RawClient other = endless("/analyze")) {
      awaitRunning(1);
      assertThat(service.post("/review", review).<Object>path("moves")).isEqualTo(alone);
      other.leave();
    }
    awaitRunning(0);
  }

  @Test
  void aSolveWithNoLimitGetsItsWholeSecondOnASharedCore() throws IOException {
    try (RawClient other = endless("/solve")) {
      awaitRunning(1);
      service
          .post("/solve", "{'size': 11, 'moves': 'c2 f6'}")
          .then()
          .body("search.cpuMs", greaterThanOrEqualTo(1000), "search.stoppedBy", equalTo("time"))
          .body("search.waitedMs", greaterThan(100));
      other.leave();
    }
    awaitRunning(0);
  }

  /** A bound from below, which a slow machine cannot break. */
  @Test
  void besideASearchLargeBodiesGetAQuarterOfTheTime() throws IOException {
    String record = "{'game': '(;GM[11]SZ[11];B[f6]%s)'}".formatted("(;W[a1])".repeat(100_000));
    String parsing = "hexbridge_body_time_seconds_sum";
    try (RawClient master = endlessMaster()) {
      awaitRunning(1);
      double before = service.metric(parsing);
      long startNanos = System.nanoTime();
      service.post("/evaluate", record).then().statusCode(200);
      double firstSeconds = service.metric(parsing) - before;
      service.post("/evaluate", record).then().statusCode(200);
      assertThat(firstSeconds).isPositive().isLessThan((System.nanoTime() - startNanos) / 4e9);
      master.leave();
    }
    awaitRunning(0);
  }

  @Test
  void searchesOfTheLargestRecordsLeaveRoomForMore() throws IOException {
    String game = "'game': '(;GM[11]SZ[11];B[c2]C[%s])'".formatted("a".repeat(900_000));
    String search = "{'timeMs': 600000, " + game + "}";
    try (RawClient first = RawClient.posting(service.port(), "/move", "*/*", search);
        RawClient second = RawClient.posting(service.port(), "/move", "*/*", search)) {
      awaitRunning(2);
      service.post("/evaluate", "{" + game + "}").then().statusCode(200);
      first.leave();
      second.leave();
    }
    awaitRunning(0);
  }

  @Test
  void timesOutASlowSender() throws IOException {
    try (RawClient client = new RawClient(service.port())) {
      client.send(RawClient.head("/evaluate", "*/*", 100) + "{");
      assertThat(client.readUntilClosed()).contains("408", "within 1000 ms");
    }
  }

  @Test
  void endsAStreamThatIsNotRead() throws IOException {
    double cancelled = service.metric(CANCELLATIONS);
    // Each update then has half a megabyte, which soon fills the connection's buffers.
    String request = ENDLESS.formatted(", 'then': '" + "pass ".repeat(4000) + "'");
    try (RawClient client =
        RawClient.posting(service.port(), "/review", "text/event-stream", request)) {
      awaitMetric(CANCELLATIONS, cancelled + 1);
      assertThat(client.readUntilClosed())
          .contains("event: update")
          .doesNotContain("event: result");
    }
  }

  @Test
  @Order(Integer.MAX_VALUE)
  void drainsOnSigterm() throws IOException, InterruptedException {
    try (RawClient client = endlessMaster();
        RawClient stream = endless("/analyze")) {
      awaitRunning(2);
      service.sendSigterm();
      assertThat(stream.readUntilClosed()).contains("event: result");
      assertThat(client.readUntilClosed())
          .contains("200 OK")
          .containsPattern("\"move\":\"[a-k]\\d");
    }
    service.request().get("/q/health/ready").then().statusCode(503);
    service.request().get("/q/health/live").then().body("status", equalTo("UP"));
    service.post("/move", "{'size': 11}").then().statusCode(503);
    assertThat(service.awaitExit()).isZero();
  }

  private static RawClient endless(String path) throws IOException {
    return RawClient.posting(service.port(), path, "text/event-stream", ENDLESS.formatted(""));
  }

  private static RawClient endlessMaster() throws IOException {
    String request = ENDLESS.formatted(", 'difficulty': 'master'");
    return RawClient.posting(service.port(), "/move", "*/*", request);
  }

  private static void awaitRunning(int searches) {
    awaitMetric("hexbridge_search_running", searches);
  }

  private static void awaitMetric(String name, double value) {
    await().atMost(1, MINUTES).until(() -> service.metric(name) == value);
  }
}
