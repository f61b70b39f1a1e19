package dev.hexbridge.service.request;

import dev.hexbridge.core.board.InvalidInputException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Bad input, with the kind of fault and its place in the request. */
public final class BadRequest extends InvalidInputException {
  private final String title;
  private final @Nullable String field;

  /** Takes the kind of fault, the field if just one is at fault, and how to mend it. */
  public BadRequest(String title, @Nullable String field, String detail) {
    super(detail);
    this.title = title;
    this.field = field;
  }

  /** Runs a step of the core, and blames a field for any input that it refuses. */
  public static <T> T blaming(String field, String title, Supplier<T> step) {
    try {
      return step.get();
    } catch (InvalidInputException fault) {
      throw new BadRequest(title, field, String.valueOf(fault.getMessage()));
    }
  }

  /** Returns the kind of fault, in a few words. */
  public String title() {
    return title;
  }

  /** Returns the field at fault, or null if no single one is. */
  public @Nullable String field() {
    return field;
  }
}
