package dev.hexbridge.service;

import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.annotations.QuarkusMain;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The service's entry point. Its options take precedence over the environment. */
@QuarkusMain
@Command(
    name = "hexbridge serve",
    description = "Serves the HTTP API and the web page.",
    footer = "docs/operations.md lists the other settings. JAVA_OPTS passes options to Java.")
public final class ServeCommand implements Runnable {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  /** Exits with 2 if an option is wrong. */
  public static void main(String[] arguments) {
    System.exit(
        new CommandLine(new ServeCommand())
            .setOverwrittenOptionsAllowed(true)
            .registerConverter(String.class, ServeCommand::address)
            .registerConverter(int.class, ServeCommand::portNumber)
            .execute(arguments));
  }

  @Option(
      names = "--host",
      paramLabel = "ADDRESS",
      description = "The address to listen on (default 127.0.0.1; 0.0.0.0 for every network).")
  void host(String address) {
    System.setProperty("quarkus.http.host", address);
  }

  @Option(
      names = "--port",
      paramLabel = "PORT",
      description = "The port to listen on (default 8080).")
  void port(int number) {
    System.setProperty("quarkus.http.port", String.valueOf(number));
  }

  @Override
  public void run() {
    Quarkus.run();
  }

  private static String address(String text) {
    if (text.isBlank()) {
      throw new TypeConversionException("give an address.");
    }
    return text;
  }

  private static int portNumber(String text) {
    if (!text.matches("\\d{1,5}") || Integer.parseInt(text) > 65_535) {
      throw new TypeConversionException("give a number from 0 to 65535, not \"" + text + "\".");
    }
    return Integer.parseInt(text);
  }
}
