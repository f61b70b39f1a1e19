package dev.hexbridge.service.admission;

import java.util.concurrent.CompletionStage;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

/**
 * Bounds the parsed records in memory, by the size of their text. A record's tree can take 45 times
 * as much, and stays until its search has answered.
 */
public final class RecordBudget {
  private final Semaphore freeBytes;

  /** Takes the bytes of text that may be held parsed at once. */
  public RecordBudget(int bytes) {
    freeBytes = new Semaphore(bytes);
  }

  /** Starts on an answer if there is room for its body, and keeps the room until it is ready. */
  public <T> CompletionStage<T> hold(int bytes, Supplier<CompletionStage<T>> answer) {
    if (!freeBytes.tryAcquire(bytes)) {
      throw new BusyException(
          "Too many long records are being searched. Send this one again in a moment, or send"
              + " only its moves.");
    }
    try {
      return answer.get().whenComplete((value, failure) -> freeBytes.release(bytes));
    } catch (RuntimeException | Error failure) {
      freeBytes.release(bytes);
      throw failure;
    }
  }
}
