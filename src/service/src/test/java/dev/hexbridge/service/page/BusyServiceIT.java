package dev.hexbridge.service.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A service that many people share. */
class BusyServiceIT {
  @RegisterExtension final PageDriver driver = PageDriver.inNewProfile(BrowserKind.CHROMIUM);

  @Test
  void waitsOutABusyServiceAndSpeaksOnlyIfItLasts() {
    Page page = driver.page();
    driver.resumeGame(7, "normal", "d4", "c5");
    page.clock().install();
    page.clock().pauseAt(System.currentTimeMillis() + 60_000);
    List<Route> held = driver.hold("move");
    driver.press("Hint");
    page.waitForCondition(() -> held.size() == 1);
    held.get(0).fulfill(busy(4));
    page.waitForTimeout(200);
    page.clock().runFor(3900);
    page.waitForTimeout(100);
    assertEquals(1, held.size());
    assertThat(page.locator(".failure")).hasCount(0);
    page.clock().resume();
    page.clock().fastForward(2200);
    page.waitForCondition(() -> held.size() == 2);
    held.get(1).resume();
    driver.expectText("Hint: ");

    page.route("**/move", route -> route.fulfill(busy(0)));
    driver.cell("a1").click();
    driver.expectText("The engine is busy.");
  }

  private static Route.FulfillOptions busy(int seconds) {
    return new Route.FulfillOptions()
        .setStatus(503)
        .setHeaders(Map.of("Retry-After", String.valueOf(seconds)));
  }
}
