package dev.hexbridge.cli.gtp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hexbridge.cli.Main;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.util.concurrent.CompletableFuture;

/** Talks to an engine in this process line by line, as a window does. */
final class Controller implements AutoCloseable {
  private final PrintWriter commands;
  private final BufferedReader replies;
  private final CompletableFuture<Integer> status;

  Controller(String... arguments) throws IOException {
    Pipe in = Pipe.open();
    Pipe out = Pipe.open();
    commands = new PrintWriter(Channels.newOutputStream(in.sink()), true, UTF_8);
    replies = new BufferedReader(Channels.newReader(out.source(), UTF_8));
    status =
        CompletableFuture.supplyAsync(
            () ->
                Main.run(
                    Channels.newInputStream(in.source()),
                    Channels.newOutputStream(out.sink()),
                    OutputStream.nullOutputStream(),
                    arguments),
            task -> new Thread(task).start());
  }

  /** Sends commands that must succeed with no answer. */
  void order(String... lines) throws IOException {
    for (String line : lines) {
      commands.println(line);
      assertThat(line() + line()).as(line).isEqualTo("= ");
    }
  }

  /** Starts an analysis, and returns its first report. */
  String watch(String command) throws IOException {
    commands.println(command);
    assertThat(line()).isEqualTo("=");
    return line();
  }

  /** Ends an analysis with a line, and reads the rest of its reply. */
  void stopWith(String text) throws IOException {
    commands.println(text);
    for (String line = line(); !line.isEmpty(); line = line()) {
      assertThat(line).startsWith("info move ");
    }
  }

  String line() throws IOException {
    return replies.readLine();
  }

  /** Ends the input, which must end the engine whatever it is doing. */
  @Override
  public void close() {
    commands.close();
    assertThat(status.join()).isZero();
  }
}
