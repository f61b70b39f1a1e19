package dev.hexbridge.cli;

/** Runs a command's last words once: when this is closed, or before that on Ctrl-C. */
public final class Finale implements AutoCloseable {
  private final Runnable lastWords;
  private final Thread onInterrupt;

  /** Starts watching for Ctrl-C. */
  public Finale(Runnable lastWords) {
    this.lastWords = lastWords;
    this.onInterrupt = new Thread(lastWords);
    Runtime.getRuntime().addShutdownHook(onInterrupt);
  }

  @Override
  public void close() {
    try {
      Runtime.getRuntime().removeShutdownHook(onInterrupt);
    } catch (IllegalStateException alreadyRunning) {
      return;
    }
    lastWords.run();
  }
}
