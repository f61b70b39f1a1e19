package dev.hexbridge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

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

  /** Starts a run in a process of its own, which a test can interrupt. */
  public static Process start(String... arguments) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(
        List.of("-XX:TieredStopAtLevel=1", "-cp", System.getProperty("java.class.path")));
    command.add(Main.class.getName());
    command.addAll(List.of(arguments));
    return new ProcessBuilder(command).start();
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
