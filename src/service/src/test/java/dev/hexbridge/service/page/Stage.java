package dev.hexbridge.service.page;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import dev.hexbridge.service.RunningService;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What the page's tests share: Chromium, the packaged service, and a second origin. */
final class Stage implements AutoCloseable {
  final StaticHost staticHost;
  final RunningService service;
  final Browser browser;
  private final Playwright playwright;

  Stage(Path chromium) {
    staticHost = new StaticHost();
    service = RunningService.start(Map.of("HEXBRIDGE_CORS_ORIGINS", staticHost.origin()));
    playwright =
        Playwright.create(
            new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
    browser =
        playwright
            .chromium()
            .launch(
                new BrowserType.LaunchOptions()
                    .setExecutablePath(chromium)
                    .setArgs(List.of("--disable-gpu")));
    PlaywrightAssertions.setDefaultAssertionTimeout(30_000);
  }

  /** Returns the browser that {@code hexbridge.browser} names, or else one on the PATH. */
  static Optional<Path> findChromium() {
    String named = System.getProperty("hexbridge.browser");
    Stream<Path> candidates =
        named != null
            ? Stream.of(Path.of(named))
            : Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .flatMap(
                    folder ->
                        Stream.of("chromium", "chromium-browser", "google-chrome")
                            .map(name -> Path.of(folder, name)));
    return candidates.filter(Files::isExecutable).findFirst();
  }

  @Override
  public void close() {
    playwright.close();
    service.close();
    staticHost.close();
  }
}
