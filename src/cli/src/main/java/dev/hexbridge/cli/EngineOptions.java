package dev.hexbridge.cli;

import dev.hexbridge.core.engine.Analyst;
import dev.hexbridge.core.engine.Engine;
import dev.hexbridge.core.engine.Level;
import dev.hexbridge.core.search.Evaluator;
import dev.hexbridge.neural.Network;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The one place where commands get their engine: a mixin. */
@Command
public final class EngineOptions {
  @Option(
      names = "--network",
      paramLabel = "FILE",
      description = "A network from `hexbridge train`, in place of the one that is built in.")
  @Nullable Path networkFile;

  private @Nullable Evaluator network;

  /** Returns an engine that can play a level, having loaded no more than that level needs. */
  public Engine engine(Level level) {
    return level == Level.MASTER ? new Engine(network()) : new Engine();
  }

  /** Returns an engine that plays with a network of its own. */
  public static Engine engineWith(Path ownNetwork) {
    return new Engine(Network.load(ownNetwork));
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
}
