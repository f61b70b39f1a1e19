package dev.hexbridge.cli;

import java.io.PrintWriter;
import picocli.CommandLine.Model.CommandSpec;

/** One line on standard error that is rewritten as work goes on. It shows only on a terminal. */
public final class ProgressLine implements AutoCloseable {
  private static final int WIDEST = 79;
  private static final long LOG_INTERVAL_NANOS = 5_000_000_000L;

  @SuppressWarnings("SystemConsoleNull") // Since Java 25 it is null again without a terminal.
  private final boolean onTerminal = System.console() != null;

  private final PrintWriter err;
  private long loggedNanos = System.nanoTime();

  /** Starts an empty line for a command. */
  public ProgressLine(CommandSpec command) {
    err = command.commandLine().getErr();
  }

  /** Replaces the line. */
  public void show(String text) {
    if (onTerminal) {
      err.print("\r" + (text + " ".repeat(WIDEST)).substring(0, WIDEST) + "\r");
      err.flush();
    }
  }

  /** Replaces the line or, where that would not show, prints the text now and then. */
  void showOrLog(String text) {
    show(text);
    if (!onTerminal && System.nanoTime() - loggedNanos > LOG_INTERVAL_NANOS) {
      loggedNanos = System.nanoTime();
      err.println(text);
    }
  }

  @Override
  public void close() {
    show("");
  }
}
