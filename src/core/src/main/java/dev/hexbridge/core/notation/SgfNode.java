package dev.hexbridge.core.notation;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A node of an SGF file: its values, in the order written. */
record SgfNode(List<Value> values) {
  /**
   * One bracketed value.
   *
   * @param property the name before it, in capitals
   * @param text the value without escapes and outer blanks
   * @param offset where it starts in the file
   */
  record Value(String property, String text, int offset) {
    boolean isMove() {
      return property.equals("B") || property.equals("W");
    }
  }

  @Nullable Value first(String property) {
    return values.stream().filter(v -> v.property.equals(property)).findFirst().orElse(null);
  }

  /** Returns a property's first value, or the empty string. */
  String text(String property) {
    Value value = first(property);
    return value == null ? "" : value.text;
  }
}
