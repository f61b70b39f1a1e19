package dev.hexbridge.service;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.dialect.Dialects;
import io.restassured.filter.FilterContext;
import io.restassured.response.Response;
import io.restassured.specification.FilterableRequestSpecification;
import io.restassured.specification.FilterableResponseSpecification;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** {@code openapi/openapi.yaml}, as a check on the service's answers. */
final class Contract {
  static final JsonNode DEFINITION = read();

  private static final String NAME = "urn:hexbridge:openapi";
  private static final SchemaRegistry SCHEMAS =
      SchemaRegistry.withDialect(
          Dialects.getOpenApi31(),
          registry -> registry.schemas(Map.of(NAME, closed(DEFINITION.deepCopy()).toString())));

  private Contract() {}

  /** Fails unless the definition has an endpoint's status, headers, media type and body. */
  static Response holds(
      FilterableRequestSpecification request,
      FilterableResponseSpecification expected,
      FilterContext context) {
    Response response = context.next(request, expected);
    JsonNode operation = operation(request.getDerivedPath());
    if (request.getMethod().equals("POST") && !operation.isMissingNode()) {
      JsonNode answer = resolved(operation.at("/responses/" + response.statusCode()));
      JsonNode schema = answer.path("content").path(response.contentType()).path("schema");
      assertThat(schema.isMissingNode())
          .as(
              "%s %s is undefined: %s",
              response.statusCode(), response.contentType(), response.asString())
          .isFalse();
      answer
          .path("headers")
          .fieldNames()
          .forEachRemaining(header -> assertThat(response.header(header)).as(header).isNotNull());
      if (response.contentType().endsWith("json")) {
        assertThat(faults(schema.get("$ref").asText(), response.asString())).isEmpty();
      }
    }
    return response;
  }

  static JsonNode operation(String path) {
    return DEFINITION.path("paths").path(path).path("post");
  }

  /** Returns what is wrong with JSON by a schema such as {@code #/components/schemas/Side}. */
  static List<?> faults(String schema, String json) {
    String closed = schema.replace("#/components/schemas/", "#/components/schemas/Closed");
    return SCHEMAS.getSchema(SchemaLocation.of(NAME + closed)).validate(json, InputFormat.JSON);
  }

  /** Returns an object schema's properties, with those that it takes from others. */
  static Map<String, JsonNode> properties(JsonNode reference) {
    JsonNode schema = resolved(reference);
    Map<String, JsonNode> properties = new LinkedHashMap<>();
    schema.path("allOf").forEach(part -> properties.putAll(properties(part)));
    schema
        .path("properties")
        .properties()
        .forEach(one -> properties.put(one.getKey(), one.getValue()));
    return properties;
  }

  private static JsonNode resolved(JsonNode node) {
    return node.has("$ref") ? DEFINITION.at(node.get("$ref").asText().substring(1)) : node;
  }

  /** Clients must accept new fields, so the file leaves answers open. The tests must not. */
  private static JsonNode closed(JsonNode definition) {
    ObjectNode schemas = (ObjectNode) definition.at("/components/schemas");
    DEFINITION
        .at("/components/schemas")
        .fieldNames()
        .forEachRemaining(
            name -> schemas.putObject("Closed" + name).put("$ref", "#/components/schemas/" + name));
    closeReferences(schemas);
    return definition;
  }

  private static void closeReferences(JsonNode node) {
    if (node.has("$ref")) {
      ((ObjectNode) node).put("unevaluatedProperties", false);
    }
    for (JsonNode child : node) {
      if (child.equals(node.get("allOf"))) {
        // Each part knows only some of the whole's fields.
        child.forEach(part -> part.forEach(Contract::closeReferences));
      } else {
        closeReferences(child);
      }
    }
  }

  private static JsonNode read() {
    try {
      return new YAMLMapper()
          .readTree(RunningService.REPOSITORY.resolve("openapi/openapi.yaml").toFile());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
