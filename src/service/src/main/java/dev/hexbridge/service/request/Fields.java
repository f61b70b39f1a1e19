package dev.hexbridge.service.request;

import static dev.hexbridge.core.board.InvalidInputException.quote;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hexbridge.core.notation.MoveLists;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A request's fields, each read strictly by its type. A null counts as left out. */
public final class Fields {
  private final Map<String, JsonNode> members;

  private Fields(Map<String, JsonNode> members) {
    this.members = members;
  }

  /** Parses a body, and refuses any field but the known ones. */
  public static Fields parse(byte[] body, List<String> known) {
    Map<String, JsonNode> members = JsonBodies.parse(body);
    for (String name : members.keySet()) {
      if (!known.contains(name)) {
        throw new BadRequest(
            "Unknown field",
            name,
            "%s is not a field of this request. Its fields are %s."
                .formatted(quote(name), String.join(", ", known)));
      }
    }
    return new Fields(members);
  }

  /** Tells whether a field is given. */
  public boolean has(String name) {
    return value(name) != null;
  }

  /** Tells whether a field is given as a string. */
  public boolean isText(String name) {
    JsonNode value = value(name);
    return value != null && value.isTextual();
  }

  /** Returns a boolean field, or a fallback if it is left out. */
  public boolean flag(String name, boolean fallback) {
    return requireNonNullElse(flag(name), fallback);
  }

  /** Returns a boolean field, or null if it is left out. */
  public @Nullable Boolean flag(String name) {
    JsonNode value = value(name);
    if (value != null && !value.isBoolean()) {
      throw wrongType(name, "true or false", value);
    }
    return value == null ? null : value.booleanValue();
  }

  /** Returns a whole number within a range, or a fallback if the field is left out. */
  public long integer(String name, long least, long most, long fallback) {
    return requireNonNullElse(integer(name, least, most), fallback);
  }

  /** Returns a whole number within a range, or null if the field is left out. */
  public @Nullable Long integer(String name, long least, long most) {
    JsonNode value = value(name);
    if (value == null) {
      return null;
    }
    if (!value.canConvertToExactIntegral()) {
      throw wrongType(name, "a whole number", value);
    }
    if (!value.canConvertToLong() || value.longValue() < least || value.longValue() > most) {
      throw new BadRequest(
          "Out of range", name, "%s must be from %d to %d.".formatted(name, least, most));
    }
    return value.longValue();
  }

  /** Returns a string field as the core reads it, or null if it is left out. */
  public <T> @Nullable T text(String name, String title, Function<String, T> reader) {
    JsonNode value = value(name);
    if (value == null) {
      return null;
    }
    if (!value.isTextual()) {
      throw wrongType(name, "a string", value);
    }
    return BadRequest.blaming(name, title, () -> reader.apply(value.textValue()));
  }

  /** Returns the tokens of moves, which may come as an array or as one string. */
  public List<String> tokens(String name) {
    JsonNode value = value(name);
    return value != null && value.isTextual() ? MoveLists.split(value.textValue()) : texts(name);
  }

  /** Returns an array of strings, which is empty if the field is left out. */
  public List<String> texts(String name) {
    JsonNode value = value(name);
    if (value == null) {
      return List.of();
    }
    if (!value.isArray()) {
      throw wrongType(name, "an array of strings", value);
    }
    List<String> texts = new ArrayList<>(value.size());
    for (JsonNode element : value) {
      if (!element.isTextual()) {
        throw wrongType(name + "[" + texts.size() + "]", "a string", element);
      }
      texts.add(element.textValue());
    }
    return List.copyOf(texts);
  }

  private @Nullable JsonNode value(String name) {
    JsonNode value = members.get(name);
    return value == null || value.isNull() ? null : value;
  }

  private static BadRequest wrongType(String field, String wanted, JsonNode value) {
    String found =
        switch (value.getNodeType()) {
          case STRING -> "the string " + quote(value.textValue());
          case ARRAY -> "an array";
          case OBJECT -> "an object";
          default -> value.asText();
        };
    return new BadRequest(
        "Wrong type", field, field + " must be " + wanted + ", not " + found + ".");
  }
}
