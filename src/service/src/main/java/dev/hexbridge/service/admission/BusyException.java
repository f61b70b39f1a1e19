package dev.hexbridge.service.admission;

/** The service cannot do a piece of work in time. The message is for the client. */
public final class BusyException extends RuntimeException {
  /** Takes whole sentences. Refusals come in floods, so it records no stack trace. */
  public BusyException(String message) {
    super(message, null, false, false);
  }
}
