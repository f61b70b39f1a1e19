package dev.hexbridge.service;

import dev.hexbridge.core.engine.Analyst;
import dev.hexbridge.core.engine.Difficulty;
import dev.hexbridge.core.engine.Engine;
import dev.hexbridge.core.engine.PuzzleSetter;
import dev.hexbridge.core.engine.Solver;
import dev.hexbridge.core.search.Evaluator;
import dev.hexbridge.core.search.EvaluatorUnavailableException;
import dev.hexbridge.neural.Network;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.logging.Log;
import io.quarkus.runtime.Startup;
import io.quarkus.runtime.configuration.ConfigurationException;
import jakarta.inject.Singleton;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The core's public face and the network, shared by all requests. */
@Startup
@Singleton
public final class Engines {
  /** The loader's own words name the server's files, so they go to the log alone. */
  private static final String NO_NETWORK =
      "The neural network did not load on this server, whose log says why. Only what needs no"
          + " network works here, such as the difficulties normal, hard and expert.";

  private final Solver solver;
  private final @Nullable Evaluator network;
  private final @Nullable Evaluator dialNetwork;

  Engines(Settings settings, MeterRegistry registry) {
    solver = new Solver().withMemoryMib(settings.solverMemoryMib());
    Optional<Path> file = settings.network();
    Counter evaluations = registry.counter("hexbridge.network.evaluations");
    try {
      // An operator who names a file means it to be played with.
      network =
          file.isPresent()
              ? counted(Network.load(file.get()), evaluations)
              : loadShipped(Network::shipped, evaluations);
    } catch (EvaluatorUnavailableException failure) {
      throw new ConfigurationException(failure.getMessage());
    }
    dialNetwork = network == null ? null : loadShipped(Network::dial, evaluations);
    Gauge.builder("hexbridge.network.loaded", () -> hasNetwork() ? 1 : 0)
        .description("Whether master, the numbered levels, analysis and review work")
        .register(registry);
  }

  /** Tells whether the network has loaded, as master and the analyst need. */
  public boolean hasNetwork() {
    return network != null;
  }

  /** Returns an engine that plays at a level, or says why there is none. */
  public Engine engine(Difficulty level) {
    Engine engine = level.needsMasterNetwork() ? new Engine(require(network)) : new Engine();
    return level.needsDialNetwork() ? engine.withDialNetwork(require(dialNetwork)) : engine;
  }

  /** Returns the solver. */
  public Solver solver() {
    return solver;
  }

  /** Returns a setter of puzzles, or says why there is none. */
  public PuzzleSetter puzzleSetter() {
    return new PuzzleSetter(require(dialNetwork));
  }

  /** Returns an analyst, or says why there is none. */
  public Analyst analyst() {
    return new Analyst(require(network));
  }

  private static @Nullable Evaluator loadShipped(Supplier<Network> loader, Counter evaluations) {
    try {
      return counted(loader.get(), evaluations);
    } catch (EvaluatorUnavailableException failure) {
      Log.warn(failure.getMessage());
      return null;
    }
  }

  private static Evaluator require(@Nullable Evaluator network) {
    if (network == null) {
      throw new EvaluatorUnavailableException(NO_NETWORK, null);
    }
    return network;
  }

  private static Evaluator counted(Evaluator network, Counter evaluations) {
    return (size, count, planes, logits, values) -> {
      network.evaluate(size, count, planes, logits, values);
      evaluations.increment(count);
    };
  }
}
