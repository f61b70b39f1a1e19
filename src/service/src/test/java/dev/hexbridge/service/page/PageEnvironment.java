package dev.hexbridge.service.page;

import com.google.gson.JsonObject;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import dev.hexbridge.service.RunningService;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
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
  private final Map<Device, Page> keepers = new EnumMap<>(Device.class);

  PageEnvironment() {
    PlaywrightAssertions.setDefaultAssertionTimeout(30_000);
  }

  Browser browser(BrowserKind kind, Path program) {
    return browsers.computeIfAbsent(kind, key -> kind.launch(playwright, program));
  }

  /**
   * Returns Chromium's profile for a device, with nothing stored. Starting a profile costs more
   * than most tests do, so its first tab stays open to keep its window.
   */
  BrowserContext emptiedProfile(Browser chromium, Device device) {
    Page keeper =
        keepers.computeIfAbsent(device, key -> chromium.newContext(key.options()).newPage());
    CDPSession session = keeper.context().newCDPSession(keeper);
    for (String origin : List.of(service.url(), staticHost.origin())) {
      JsonObject stored = new JsonObject();
      stored.addProperty("origin", origin);
      stored.addProperty("storageTypes", "local_storage");
      session.send("Storage.clearDataForOrigin", stored);
    }
    session.detach();
    return keeper.context();
  }

  @Override
  public void close() {
    playwright.close();
    service.close();
    staticHost.close();
  }
}
