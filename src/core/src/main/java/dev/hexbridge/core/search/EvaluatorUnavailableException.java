package dev.hexbridge.core.search;

import org.jspecify.annotations.Nullable;

/** A search needs the network, and there is none that runs. The message is for the user. */
public final class EvaluatorUnavailableException extends RuntimeException {
  /** Takes the message for the user, and the failure behind it if there is one. */
  public EvaluatorUnavailableException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
