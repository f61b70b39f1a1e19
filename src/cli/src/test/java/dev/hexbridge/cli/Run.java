package dev.hexbridge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;

/** One run of the command line in this process, with its status and what it printed. */
public record Run(int status, String out, String err) {
  public static Run of(String... arguments) {
    return withInput("", arguments);
  }

  public static Run withInput(String input, String... arguments) {
    return withInput(input.getBytes(UTF_8), arguments);
  }

  public static Run withInput(byte[] input, String... arguments) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status = Main.run(new ByteArrayInputStream(input), out, err, arguments);
    return new Run(status, out.toString(UTF_8).replace("\r\n", "\n"), err.toString(UTF_8));
  }

  /** Returns the output of a run that must have succeeded. */
  public String output() {
    assertThat(status).as(err).isZero();
    return out;
  }

  /** Returns the message of a run that must have been refused for bad input. */
  public String refusal() {
    assertThat(status).as(out + err).isEqualTo(2);
    assertThat(out).isEmpty();
    assertThat(err).doesNotContain("Exception");
    return err;
  }
}
