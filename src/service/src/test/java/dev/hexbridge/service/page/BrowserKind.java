package dev.hexbridge.service.page;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assumptions.abort;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType.LaunchOptions;
import com.microsoft.playwright.Playwright;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The browsers that the tests drive, as the system has installed them. */
enum BrowserKind {
  /** The shell has no windows to draw, and takes much less processor time. */
  CHROMIUM("hexbridge.browser", "chromium-headless-shell chromium chromium-browser google-chrome"),
  FIREFOX("hexbridge.firefox", "firefox firefox-esr");

  private final String property;
  private final String commands;

  BrowserKind(String property, String commands) {
    this.property = property;
    this.commands = commands;
  }

  /** Returns the program; without one it skips the test or, under {@code .ci/run}, fails it. */
  Path require(String test) {
    return find()
        .orElseGet(() -> {
          String reason =
              "none of %s is on the PATH, or at -D%s=FILE.".formatted(commands, property);
          assertFalse(Boolean.getBoolean("hexbridge.programs.required"), reason);
          String message = "Skipped the page's test " + test + ": " + reason;
          System.out.println(message);
          return abort(message);
        });
  }

  Browser launch(Playwright playwright, Path program) {
    LaunchOptions options = new LaunchOptions().setExecutablePath(program);
    return switch (this) {
      case CHROMIUM -> playwright.chromium().launch(options.setArgs(List.of("--disable-gpu")));
      // This channel speaks WebDriver BiDi, so it needs no patched Firefox.
      case FIREFOX -> playwright.firefox().launch(options.setChannel("moz-firefox"));
    };
  }

  private Optional<Path> find() {
    String named = System.getProperty(property);
    String[] folders = System.getenv("PATH").split(File.pathSeparator);
    Stream<Path> candidates =
        named != null
            ? Stream.of(Path.of(named))
            : Stream.of(commands.split(" "))
                .flatMap(name -> Stream.of(folders).map(folder -> Path.of(folder, name)));
    return candidates.filter(Files::isExecutable).findFirst();
  }
}
