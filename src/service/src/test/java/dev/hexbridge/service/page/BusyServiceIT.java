package dev.hexbridge.service.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import java.util.LinkedHashMap;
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
    held.getFirst().fulfill(busy(4));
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

  @Test
  void namesNoTimeForAnAnswerThatTheVisitorWaitsFor() {
    Page page = driver.page();
    driver.resumeGame(5, "normal", "c3", "a1");
    Map<String, Runnable> steps = new LinkedHashMap<>();
    steps.put("move", () -> driver.press("Hint"));
    steps.put("solve", () -> driver.switchOn("Is the win still mine"));
    steps.put("review", () -> driver.press("Review"));
    steps.put("analyze", () -> driver.press("Previous"));
    steps.forEach((endpoint, step) -> {
      String body = page.waitForRequest("**/" + endpoint, step).postData();
      assertFalse(body.contains("timeMs"), body);
    });
  }

  @Test
  void thinksLongerOnlyWhereThereIsRoomAndTakesARefusalQuietly() {
    driver.resumeGame(5, "normal", "c3", "a1");
    driver.expectText("4 to go");
    List<Route> held = driver.hold("solve");
    driver.switchOn("Is the win still mine");
    awaitCall(held, 1).fulfill(unsolved(3000));
    driver.expectText("Unknown.");

    driver.page().reload();
    awaitCall(held, 2).fulfill(unsolved(0));
    awaitCall(held, 3).fulfill(busy(1));
    driver.expectText("Unknown.");
    assertThat(driver.page().locator(".failure")).hasCount(0);

    driver.page().reload();
    awaitCall(held, 4).fulfill(unsolved(0));
    Route longer = awaitCall(held, 5);
    assertTrue(longer.request().postData().contains("\"timeMs\":6000"));
    longer.resume();
    driver.expectText("Yes.");
  }

  private Route awaitCall(List<Route> held, int number) {
    driver.page().waitForCondition(() -> held.size() >= number);
    return held.get(number - 1);
  }

  static Route.FulfillOptions unsolved(int waitedMs) {
    String search =
        "{'nodes':9999999,'timeMs':%d,'waitedMs':%d,'stoppedBy':'time'}"
            .formatted(1000 + waitedMs, waitedMs);
    String answer = "{'provenWinner':null,'search':" + search + "}";
    return new Route.FulfillOptions().setBody(answer.replace('\'', '"'));
  }

  private static Route.FulfillOptions busy(int seconds) {
    return new Route.FulfillOptions()
        .setStatus(503)
        .setHeaders(Map.of("Retry-After", String.valueOf(seconds)));
  }
}
