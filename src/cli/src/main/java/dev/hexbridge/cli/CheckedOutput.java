package dev.hexbridge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;

/**
 * Ends a command at its first lost write. A {@link PrintWriter} swallows an {@link IOException},
 * but lets an unchecked one through. After that the stream takes everything, so that clean-up can
 * run.
 */
final class CheckedOutput extends OutputStream {
  private final OutputStream target;
  private final String name;
  private boolean lost;

  private CheckedOutput(OutputStream target, String name) {
    this.target = target;
    this.name = name;
  }

  /** Takes a stream with no buffer of its own. */
  static PrintWriter writer(OutputStream target, String name) {
    return new PrintWriter(new CheckedOutput(target, name), true, UTF_8);
  }

  @Override
  public void write(int value) {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) {
    try {
      if (!lost) {
        target.write(bytes, offset, length);
      }
    } catch (IOException fault) {
      lost = true;
      throw new UncheckedIOException("Cannot write to " + name + ": " + fault.getMessage(), fault);
    }
  }
}
