package dev.hexbridge.service.page;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Times a click to its paint on 19×19. It runs only when named; see docs/measurements.md. */
class ClickBenchmark {
  private static final int CLICKS = 50;

  /** The browser's Event Timing: from the input to the frame shown, in steps of 8 ms from 16 up. */
  private static final String OBSERVE =
      """
      () => {
        window.durations = [];
        new PerformanceObserver((list) => durations.push(
            ...list.getEntriesByName("click").map((entry) => entry.duration)))
          .observe({type: "event", durationThreshold: 16});
      }
      """;

  @RegisterExtension final PageDriver driver = PageDriver.onDesktop();

  @Test
  void clickToPaint() {
    Page page = driver.page();
    driver.open("");
    driver.choose("Normal");
    driver.choose("19");
    driver.switchOn("Red’s path");
    driver.switchOn("Blue’s path");
    page.waitForTimeout(2000);
    page.evaluate(OBSERVE);
    Random random = new Random(1);
    for (int click = 0; click < CLICKS; click++) {
      if (!driver.headline().innerText().equals("Your move")) {
        driver.control(AriaRole.BUTTON, "New game").dispatchEvent("click");
      }
      BoundingBox cell = driver.stones("empty").nth(random.nextInt(250)).boundingBox();
      page.mouse().move(cell.x + cell.width / 2, cell.y + cell.height / 2);
      page.waitForTimeout(100);
      page.mouse().down();
      page.mouse().up();
      page.waitForTimeout(300);
    }
    List<?> slow = (List<?>) page.evaluate("durations.sort((a, b) => a - b)");
    System.out.printf(
        "Of %d clicks, %d painted in under 16 ms, and the others in %s ms.%n",
        CLICKS, CLICKS - slow.size(), slow);
  }
}
