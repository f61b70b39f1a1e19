package dev.hexbridge.cli;

import dev.hexbridge.core.engine.Analyst;
import dev.hexbridge.core.engine.Engine;
import dev.hexbridge.core.engine.Solver;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Lends a search more threads: a mixin. */
@Command
public final class ThreadOptions {
  private static final Executor HELPERS =
      Executors.newCachedThreadPool(task -> {
        Thread thread = new Thread(task, "search");
        thread.setDaemon(true);
        return thread;
      });

  @Option(
      names = {"-j", "--threads"},
      paramLabel = "N",
      description = "The threads of master's or the solver's search (default ${DEFAULT-VALUE}).")
  int threads = 1;

  /** Returns an engine with the threads. */
  public Engine lendTo(Engine engine) {
    return engine.withThreads(count(), HELPERS);
  }

  /** Returns an analyst with the threads. */
  public Analyst lendTo(Analyst analyst) {
    return analyst.withThreads(count(), HELPERS);
  }

  Solver lendTo(Solver solver) {
    return solver.withThreads(count(), HELPERS);
  }

  private int count() {
    LimitOptions.positive(threads, "--threads");
    return threads;
  }
}
