package dev.hexbridge.service;

import dev.hexbridge.core.engine.Engine;
import jakarta.inject.Singleton;

/** The core's public face, shared by all requests. */
@Singleton
public final class Engines {
  private final Engine engine = new Engine();

  /** Returns the engine that chooses moves. */
  public Engine engine() {
    return engine;
  }
}
