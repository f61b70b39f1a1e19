package dev.hexbridge.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** Programs that some tests need, and a plain build does not. */
final class Programs {
  private Programs() {}

  /** Skips the test if a program is missing or, where {@code .ci/run} has installed it, fails. */
  static void require(String... names) {
    for (String name : names) {
      boolean found =
          Pattern.compile(File.pathSeparator)
              .splitAsStream(System.getenv("PATH"))
              .anyMatch(folder -> Files.isExecutable(Path.of(folder, name)));
      assumeTrue(found || Boolean.getBoolean("hexbridge.programs.required"), name + " is missing");
      assertThat(found).as(name + " is on the PATH").isTrue();
    }
  }

  /** Returns a port that is free, for a program that cannot report one of its own choice. */
  static int freePort() throws IOException {
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return free.getLocalPort();
    }
  }
}
