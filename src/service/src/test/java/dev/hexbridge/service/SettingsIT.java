package dev.hexbridge.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.not;
import static org.hamcrest.Matchers.nullValue;

import io.restassured.response.ValidatableResponse;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URI;
import java.nio.file.Files;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The defaults are safe, and each setting changes them. */
class SettingsIT {
  private static final String LISTED = "https://hex.example";

  private static RunningService changed;
  private static int managementPort;

  private final RunningService defaults = RunningService.shared();

  @BeforeAll
  static void start() throws IOException {
    managementPort = Programs.freePort();
    changed =
        RunningService.start(
            Map.of(
                "HEXBRIDGE_CORS_ORIGINS", "https://other.example, https://Hex.example:443/",
                "JDK_JAVA_OPTIONS", "-Donnxruntime.native.path=nowhere",
                "HEXBRIDGE_CLIENT_TIMEOUT_MS", "1500",
                "HEXBRIDGE_MAX_TIME_MS", "500",
                "HEXBRIDGE_MANAGEMENT_PORT", String.valueOf(managementPort)));
  }

  @AfterAll
  static void stop() {
    changed.close();
  }

  @Test
  void listensOnLoopback() {
    assertThat(defaults.url()).startsWith("http://127.0.0.1:");
  }

  @Test
  void grantsOnlyListedOrigins() {
    String grant = "Access-Control-Allow-Origin";
    preflight(defaults, LISTED).header(grant, nullValue());
    preflight(changed, "https://unlisted.example").header(grant, nullValue());
    preflight(changed, LISTED).statusCode(204).header(grant, LISTED);
    changed
        .request()
        .header("Origin", LISTED)
        .post("/move")
        .then()
        .statusCode(415)
        .header(grant, LISTED);
  }

  @Test
  void sendsAStrictContentSecurityPolicy() {
    String policy = defaults.request().get("/").header("Content-Security-Policy");
    assertThat(policy).contains("default-src 'none'").doesNotContain("unsafe", "*");
  }

  @Test
  void keepsRequestTextOutOfMetricsAndTheLog() {
    defaults.post("/telltale", "{}");
    defaults.post("/move", "{'size': 3, 'difficulty': 'telltale\\nINFO forged'}");
    defaults.request().get("/q/metrics").then().body(not(containsString("telltale")));
    assertThat(defaults.log()).doesNotContain("telltale");
    assertThat(defaults.metric("hexbridge_errors_total{status=\"404\"")).isPositive();
  }

  @Test
  void holdsSearchesToTheCeiling() {
    changed.post("/move", "{'size': 3, 'timeMs': 501}").then().body(containsString("1 to 500"));
    changed.post("/move", "{'size': 3}").then().statusCode(200);
  }

  @Test
  void withoutTheNativeLibraryOnlyWhatNeedsTheNetworkFails() {
    changed
        .post("/move", "{'size': 5, 'difficulty': 'master'}")
        .then()
        .statusCode(501)
        .body("detail", containsString("did not load"), "detail", not(containsString("nowhere")));
    assertThat(changed.log()).contains("native library", "nowhere");
    changed.post("/move", "{'size': 5, 'difficulty': 3}").then().statusCode(501);
    changed.post("/analyze", "{'size': 5}").then().statusCode(501);
    changed.post("/move", "{'size': 5, 'difficulty': 'hard'}").then().statusCode(200);
    changed.post("/solve", "{'size': 3}").then().statusCode(200);
  }

  @Test
  void refusesToStartOnAFileThatIsNoNetwork() throws InterruptedException {
    try (RunningService failed = RunningService.start(Map.of("HEXBRIDGE_NETWORK", "pom.xml"))) {
      assertThat(failed.awaitExit()).isNotZero();
      assertThat(failed.log()).contains("pom.xml is not a network").doesNotContain("\tat ");
    }
  }

  @Test
  void closesAConnectionWhoseHeadersOnlyTrickleIn() throws IOException {
    try (RawClient client = new RawClient(changed.port())) {
      client.send("POST /move HTTP/1.1\r\n");
      await()
          .untilAsserted(() -> assertThatIOException().isThrownBy(() -> client.send("A: b\r\n")));
    }
  }

  @Test
  void servesManagementOnItsOwnPortAlone() {
    changed.request().get("/q/metrics").then().statusCode(404);
    changed.request().urlEncodingEnabled(false).get("/x/../%71/metrics").then().statusCode(404);
    String management = "http://127.0.0.1:" + managementPort;
    changed.request().baseUri(management).get("/q/metrics").then().statusCode(200);
    changed.request().baseUri(management).get("/q/health/ready").then().statusCode(200);
  }

  @Test
  void swaggerReachesTheApiFromTheManagementPort() {
    URI swagger = URI.create("http://127.0.0.1:" + managementPort + "/q/swagger-ui/");
    changed.request().get(swagger).then().statusCode(200);
    String server =
        changed.request().get(swagger.resolve("/q/openapi?format=json")).path("servers[0].url");
    changed
        .request()
        .contentType("application/json")
        .body("{\"size\": 3}")
        .post(swagger.resolve(server).resolve("evaluate"))
        .then()
        .statusCode(200);
  }

  @ParameterizedTest
  @ValueSource(strings = {"--port=65536", "--port=http", "--port", "--host=", "--prot=80"})
  void refusesAnOptionThatMakesNoSense(String option) throws InterruptedException {
    try (RunningService failed = RunningService.start(Map.of(), option)) {
      assertThat(failed.awaitExit()).isEqualTo(2);
      assertThat(failed.log().lines().findFirst().orElseThrow())
          .contains(option.replaceAll("=.*", ""));
    }
  }

  @Test
  void refusesToStartOnANumberThatMakesNoSense() throws InterruptedException {
    try (RunningService failed = RunningService.start(Map.of("HEXBRIDGE_CORES", "0"))) {
      assertThat(failed.awaitExit()).isNotZero();
      assertThat(failed.log()).contains("hexbridge.cores", "1 or more");
    }
  }

  @Test
  void theDocsListEachSettingOnce() throws IOException {
    String docs = Files.readString(RunningService.REPOSITORY.resolve("docs/operations.md"));
    Stream<String> variables =
        Stream.of(Settings.class.getMethods())
            .map(Method::getName)
            .map(name -> "HEXBRIDGE_" + name.replaceAll("[A-Z]", "_$0").toUpperCase(Locale.ROOT));
    assertThat(Pattern.compile("(?<=\\n\\| `)HEXBRIDGE_\\w+").matcher(docs).results())
        .map(MatchResult::group)
        .containsExactlyInAnyOrderElementsOf(variables.toList());
  }

  private static ValidatableResponse preflight(RunningService service, String origin) {
    return service
        .request()
        .headers("Origin", origin, "Access-Control-Request-Method", "POST")
        .options("/move")
        .then();
  }
}
