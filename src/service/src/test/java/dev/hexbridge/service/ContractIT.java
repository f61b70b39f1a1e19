package dev.hexbridge.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hexbridge.core.engine.Level;
import dev.hexbridge.core.engine.NumberedLevel;
import dev.hexbridge.core.notation.RecordFormat;
import io.restassured.response.Response;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The service and its definition agree. {@link Contract} checks every other test's answers too. */
class ContractIT {
  private static final ObjectMapper JSON = new ObjectMapper();

  private final RunningService service = RunningService.shared();

  static Stream<String> paths() {
    return Contract.DEFINITION.get("paths").properties().stream().map(Map.Entry::getKey);
  }

  @Test
  void definesEveryEndpoint() throws IOException {
    Pattern annotation = Pattern.compile("@Path\\(\"(/.+)\"\\)");
    List<String> served = new ArrayList<>();
    try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        annotation.matcher(Files.readString(file)).results().forEach(at -> served.add(at.group(1)));
      }
    }
    assertThat(paths()).containsExactlyInAnyOrderElementsOf(served);
  }

  @ParameterizedTest
  @MethodSource("paths")
  void examplesGiveTheirAnswers(String path) throws IOException {
    JsonNode answers = Contract.operation(path).at("/responses/200/content/application~1json");
    assertThat(request(path).get("examples")).isNotEmpty();
    for (Map.Entry<String, JsonNode> example : request(path).get("examples").properties()) {
      JsonNode body = example.getValue().get("value");
      assertThat(Contract.faults(request(path).at("/schema/$ref").asText(), body.toString()))
          .isEmpty();
      String answer = send(path, body).then().statusCode(200).extract().asString();
      JsonNode shown = answers.path("examples").path(example.getKey()).path("value");
      if (!shown.isMissingNode()) {
        assertThat(JSON.readTree(answer)).isEqualTo(shown);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("paths")
  void takesExactlyTheDefinedFields(String path) {
    String detail = service.post(path, "{'unheardOf': 1}").path("detail");
    String[] taken = detail.replaceAll(".*Its fields are |\\.$", "").split(", ", -1);
    assertThat(fields(path).keySet()).containsExactlyInAnyOrder(taken);
  }

  @ParameterizedTest
  @MethodSource("paths")
  void refusesWhatIsOutOfTheDefinedRanges(String path) {
    fields(path)
        .forEach((name, schema) ->
            Map.of("minimum", -1, "maximum", 1)
                .forEach((bound, step) -> {
                  if (schema.has(bound)) {
                    ObjectNode body = JSON.createObjectNode().put("game", "#3,a1");
                    send(path, body.put(name, schema.get(bound).asInt() + step))
                        .then()
                        .body("title", equalTo("Out of range"), "field", equalTo(name));
                  }
                }));
  }

  @Test
  void listsEveryLevelAndFormat() {
    assertThat(Contract.DEFINITION.at("/components/schemas/Difficulty/oneOf/1/maximum").asInt())
        .isEqualTo(NumberedLevel.HIGHEST);
    assertThat(Contract.DEFINITION.at("/components/schemas/NamedLevel/enum"))
        .map(JsonNode::asText)
        .isEqualTo(Stream.of(Level.values()).map(Level::toString).toList());
    assertThat(fields("/convert").get("to").get("enum"))
        .map(JsonNode::asText)
        .isEqualTo(Stream.of(RecordFormat.values()).map(RecordFormat::toString).toList());
  }

  @Test
  void noticesAnExtraOrAMissingFieldAtAnyDepth() {
    String schema = "#/components/schemas/MoveAnswer";
    String answer = service.post("/move", "{'size': 3, 'difficulty': 'normal'}").asString();
    assertThat(Contract.faults(schema, answer)).isEmpty();
    for (String field : List.of("\"player\"", "\"pv\"", "\"distance\"")) {
      assertThat(Contract.faults(schema, answer.replace(field, "\"new\":1," + field))).isNotEmpty();
    }
    assertThat(Contract.faults(schema, answer.replace("\"winner\":null,", ""))).isNotEmpty();
  }

  @Test
  void servesTheDefinitionAndSwaggerUi() throws IOException {
    JsonNode served = JSON.readTree(service.request().get("/q/openapi?format=json").asString());
    assertThat(served).isEqualTo(Contract.DEFINITION);
    service.request().get("/q/swagger-ui/").then().body(containsString("/q/openapi"));
  }

  private Response send(String path, JsonNode body) {
    return service.request().contentType("application/json").body(body.toString()).post(path);
  }

  private static JsonNode request(String path) {
    return Contract.operation(path).at("/requestBody/content/application~1json");
  }

  private static Map<String, JsonNode> fields(String path) {
    return Contract.properties(request(path).get("schema"));
  }
}
