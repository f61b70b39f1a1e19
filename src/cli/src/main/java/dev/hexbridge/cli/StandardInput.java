package dev.hexbridge.cli;

import java.io.InputStream;
import picocli.CommandLine.Model.CommandSpec;

/** Picocli hands commands their output but no input, so the root command holds it. */
public interface StandardInput {
  /** Returns the stream. */
  InputStream stream();

  /** Returns a command's standard input. */
  static InputStream of(CommandSpec command) {
    return ((StandardInput) command.root().userObject()).stream();
  }
}
