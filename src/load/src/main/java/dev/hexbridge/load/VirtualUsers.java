package dev.hexbridge.load;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;

/** Clients that each repeat a step, until a time that they share. */
final class VirtualUsers {
  interface Step {
    void take() throws Exception;
  }

  private final long endNanos;
  private final List<Future<?>> clients = new ArrayList<>();

  VirtualUsers(Duration length) {
    endNanos = System.nanoTime() + length.toNanos();
  }

  VirtualUsers add(int count, Step step) {
    for (int index = 0; index < count; index++) {
      FutureTask<Boolean> client =
          new FutureTask<>(() -> {
            while (isRunning()) {
              step.take();
            }
            return true;
          });
      clients.add(client);
      Thread thread = new Thread(client);
      thread.setDaemon(true);
      thread.start();
    }
    return this;
  }

  /** Adds people, who think for 3 to 8 s between steps and do not all begin at once. */
  VirtualUsers addPeople(int count, Supplier<Step> person) {
    for (int index = 0; index < count; index++) {
      Step step = person.get();
      AtomicBoolean begun = new AtomicBoolean();
      add(
          1,
          () -> {
            Thread.sleep(
                begun.getAndSet(true)
                    ? ThreadLocalRandom.current().nextInt(3000, 8000)
                    : ThreadLocalRandom.current().nextInt(5500));
            if (isRunning()) {
              step.take();
            }
          });
    }
    return this;
  }

  boolean isRunning() {
    return System.nanoTime() - endNanos < 0;
  }

  void await() throws ExecutionException, InterruptedException {
    for (Future<?> client : clients) {
      client.get();
    }
  }
}
