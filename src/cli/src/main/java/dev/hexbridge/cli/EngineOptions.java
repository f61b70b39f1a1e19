package dev.hexbridge.cli;

import dev.hexbridge.core.engine.Engine;
import dev.hexbridge.core.engine.Level;
import picocli.CommandLine.Command;

/** The one place where commands get their engine: a mixin. */
@Command
public final class EngineOptions {
  /** Returns an engine that can play a level, having loaded no more than that level needs. */
  public Engine engine(Level level) {
    return new Engine();
  }
}
