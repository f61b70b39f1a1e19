package dev.hexbridge.service.request;

import static dev.hexbridge.core.board.InvalidInputException.quote;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import dev.hexbridge.core.board.Game;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;

/** Parses a body as one JSON object. Jackson's own messages name Java classes, so none gets out. */
final class JsonBodies {
  private static final String EXAMPLE = "{\"size\": 7, \"moves\": [\"d4\"]}";

  /** Well above the longest game, and far below what a megabyte of brackets would allocate. */
  private static final int MOST_TOKENS = 4 * Game.MAX_PLIES;

  private static final ObjectReader READER =
      new ObjectMapper(
              JsonFactory.builder()
                  // Clients choose the names, so they are not kept from one request to the next.
                  .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
                  .streamReadConstraints(
                      StreamReadConstraints.builder()
                          .maxTokenCount(MOST_TOKENS)
                          .maxNestingDepth(16)
                          .maxNameLength(256)
                          .build())
                  .build())
          .readerFor(JsonNode.class);

  private JsonBodies() {}

  static Map<String, JsonNode> parse(byte[] body) {
    try (JsonParser parser = READER.createParser(body)) {
      if (parser.nextToken() != JsonToken.START_OBJECT) {
        throw malformed("The body must be a JSON object, such as " + EXAMPLE + ".");
      }
      Map<String, JsonNode> members = new LinkedHashMap<>();
      for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
        parser.nextToken();
        if (members.put(name, READER.readTree(parser)) != null) {
          throw new BadRequest("Repeated field", name, quote(name) + " is given twice. Keep one.");
        }
      }
      if (parser.nextToken() != null) {
        throw malformed("The body goes on after its JSON object. Send one object.");
      }
      return members;
    } catch (StreamConstraintsException tooMuch) {
      throw malformed(
          "The JSON is nested too deeply, or has too many or too long values. A game has at most "
              + Game.MAX_PLIES
              + " moves.");
    } catch (JsonEOFException cutOff) {
      throw malformed("The JSON stops before its end. Check for a missing quote, ] or }.");
    } catch (JsonProcessingException fault) {
      throw malformed(
          "The body is not valid JSON%s. It should look like %s, in UTF-8."
              .formatted(place(fault), EXAMPLE));
    } catch (IOException undecodable) {
      throw malformed("The body is not text. Send JSON in UTF-8.");
    }
  }

  private static String place(JsonProcessingException fault) {
    JsonLocation location = fault.getLocation();
    return location == null
        ? ""
        : " at line %d, column %d".formatted(location.getLineNr(), location.getColumnNr());
  }

  private static BadRequest malformed(String detail) {
    return new BadRequest("Malformed JSON", null, detail);
  }
}
