package dev.hexbridge.service.page;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import dev.hexbridge.service.RunningService;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;

/** What the page's tests share: the browsers, the packaged service, and a second origin. */
final class PageEnvironment implements AutoCloseable {
  final StaticHost staticHost = new StaticHost();
  final RunningService service =
      RunningService.start(Map.of("HEXBRIDGE_CORS_ORIGINS", staticHost.origin()));

  private final Playwright playwright =
      Playwright.create(
          new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
  private final Map<BrowserKind, Browser> browsers = new EnumMap<>(BrowserKind.class);

  PageEnvironment() {
    PlaywrightAssertions.setDefaultAssertionTimeout(30_000);
  }

  Browser browser(BrowserKind kind, Path program) {
    return browsers.computeIfAbsent(kind, key -> kind.launch(playwright, program));
  }

  @Override
  public void close() {
    playwright.close();
    service.close();
    staticHost.close();
  }
}
