package dev.hexbridge.cli;

import dev.hexbridge.core.board.InvalidInputException;
import java.io.PrintWriter;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BiConsumer;
import java.util.function.Function;
import picocli.CommandLine.Model.CommandSpec;

/**
 * Works on many games at once, and hands their results over in the games' order, each as soon as
 * those before it are done. If the program is interrupted, it hands over all that are done.
 */
final class Batch {
  private final List<GivenGame> games;
  private final BiConsumer<GivenGame, String> results;
  private final BiConsumer<GivenGame, InvalidInputException> faults;
  private final Runnable atEnd;
  private final PrintWriter err;
  private final ProgressLine progress;
  private final long startNanos = System.nanoTime();

  /** How to hand over each game that is done, by its index. */
  private final NavigableMap<Integer, Runnable> waiting = new TreeMap<>();

  private int handedOver;
  private int bad;
  private boolean closed;

  Batch(
      CommandSpec command,
      List<GivenGame> games,
      BiConsumer<GivenGame, String> results,
      BiConsumer<GivenGame, InvalidInputException> faults,
      Runnable atEnd) {
    this.games = games;
    this.results = results;
    this.faults = faults;
    this.atEnd = atEnd;
    this.err = command.commandLine().getErr();
    this.progress = new ProgressLine(command);
  }

  /** Returns whether every game had a result. Any failure but a bad game ends the run. */
  boolean run(int jobs, Function<GivenGame, String> work) throws InterruptedException {
    ExecutorService workers = Executors.newFixedThreadPool(jobs);
    CompletionService<Integer> finished = new ExecutorCompletionService<>(workers);
    progress.show("0 of " + games.size() + " games");
    Finale finale = new Finale(this::close);
    try (finale) {
      for (int index = 0; index < games.size(); index++) {
        int own = index;
        finished.submit(() -> finish(own, outcome(games.get(own), work)), own);
      }
      for (int count = 0; count < games.size(); count++) {
        finished.take().get();
      }
    } catch (ExecutionException failure) {
      throw failure.getCause() instanceof RuntimeException cause
          ? cause
          : new IllegalStateException(failure);
    } finally {
      workers.shutdownNow();
    }
    return bad == 0;
  }

  private Runnable outcome(GivenGame game, Function<GivenGame, String> work) {
    try {
      String result = work.apply(game);
      return () -> results.accept(game, result);
    } catch (InvalidInputException fault) {
      return () -> {
        bad++;
        faults.accept(game, fault);
      };
    }
  }

  private synchronized void finish(int index, Runnable handOver) {
    if (closed) {
      return;
    }
    waiting.put(index, handOver);
    progress.show("");
    while (!waiting.isEmpty() && waiting.firstKey() == handedOver) {
      handOverFirst();
    }
    int done = handedOver + waiting.size();
    if (done == games.size()) {
      return;
    }
    long secondsLeft =
        (System.nanoTime() - startNanos) / done * (games.size() - done) / 1_000_000_000;
    progress.showOrLog(
        "%s of %s games, about %s left"
            .formatted(
                done,
                games.size(),
                secondsLeft < 100 ? (secondsLeft + 1) + " s" : (secondsLeft + 30) / 60 + " min"));
  }

  private void handOverFirst() {
    handedOver++;
    waiting.pollFirstEntry().getValue().run();
  }

  private synchronized void close() {
    closed = true;
    progress.close();
    while (!waiting.isEmpty()) {
      handOverFirst();
    }
    atEnd.run();
    if (handedOver < games.size()) {
      err.printf("hexbridge: Stopped after %s of %s games.%n", handedOver, games.size());
    } else if (bad > 0) {
      err.printf("hexbridge: %s of %s games failed; the rest are done.%n", bad, games.size());
    }
  }
}
