package dev.hexbridge.service.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The main jobs in a second browser. */
class FirefoxIT {
  @RegisterExtension final PageDriver driver = PageDriver.inNewProfile(BrowserKind.FIREFOX);

  @Test
  void playsAWholeGameAndReviewsIt() {
    driver.open("");
    driver.choose("Hard");
    driver.playToTheEnd();
    assertThat(driver.headline()).hasText("Hard wins");
    assertThat(driver.score("hard")).hasText("0 won 1 lost");

    driver.page().reload();
    driver.follow("My games");
    assertThat(driver.listedGames()).hasText("Lost · 7×7 · Hard");
    driver.press("Review");
    driver.awaitGrades();
    assertThat(driver.page().locator(".moves button:not([data-grade])")).hasCount(0);
    driver.press("Go to the costliest move");
    driver.expectText("Best was");
    assertThat(driver.page().locator(".candidates button").first()).isVisible();
  }
}
