package dev.hexbridge.load;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;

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
          new FutureTask<>(
              () -> {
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

  boolean isRunning() {
    return System.nanoTime() - endNanos < 0;
  }

  void await() throws ExecutionException, InterruptedException {
    for (Future<?> client : clients) {
      client.get();
    }
  }
}
