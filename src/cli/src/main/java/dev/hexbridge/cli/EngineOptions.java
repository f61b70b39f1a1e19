package dev.hexbridge.cli;

import dev.hexbridge.core.engine.Analyst;
import dev.hexbridge.core.engine.Difficulty;
import dev.hexbridge.core.engine.Engine;
import dev.hexbridge.core.search.Evaluator;
import dev.hexbridge.neural.Network;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The one place where commands get their engine: a mixin. */
@Command
public final class EngineOptions {
  /** The help for an option that takes a level. */
  public static final String LEVEL_HELP =
      "A number from 1 to 20, or normal, hard, expert or master (default ${DEFAULT-VALUE}).";

  @Option(
      names = "--network",
      paramLabel = "FILE",
      description = "A network from `hexbridge train`, in place of master's own.")
  @Nullable Path networkFile;

  private @Nullable Evaluator network;
  private @Nullable Evaluator dialNetwork;

  /** Returns an engine that can play a level, having loaded no more than that level needs. */
  public Engine engine(Difficulty level) {
    Engine engine = level.needsMasterNetwork() ? new Engine(network()) : new Engine();
    return level.needsDialNetwork() ? engine.withDialNetwork(dialNetwork()) : engine;
  }

  /** Returns an engine that plays with a network of its own. */
  public static Engine engineWith(Path ownNetwork) {
    return new Engine(Network.load(ownNetwork));
  }

  /** Names master's network. */
  public String networkName() {
    return networkFile == null ? "built in" : networkFile.toString();
  }

  /** Returns an analyst. */
  public Analyst analyst() {
    return new Analyst(network());
  }

  private synchronized Evaluator network() {
    if (network == null) {
      network = networkFile == null ? Network.shipped() : Network.load(networkFile);
    }
    return network;
  }

  private synchronized Evaluator dialNetwork() {
    if (dialNetwork == null) {
      dialNetwork = Network.dial();
    }
    return dialNetwork;
  }
}
