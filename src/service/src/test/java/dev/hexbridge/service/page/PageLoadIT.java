package dev.hexbridge.service.page;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class PageLoadIT {
  @RegisterExtension final PageDriver driver = PageDriver.inNewProfile(BrowserKind.CHROMIUM);

  @Test
  void isSmallAndComesWithAStrictPolicy() {
    String policy =
        driver
            .page()
            .navigate(driver.environment().service.url())
            .headerValue("Content-Security-Policy");
    assertThat(policy)
        .contains("default-src 'none'", "script-src 'self';")
        .doesNotContain("unsafe");

    driver.expectText("7 to go");
    int bytes =
        (int)
            driver
                .page()
                .evaluate(
                    "performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)");
    System.out.println("The page's first load takes " + bytes + " bytes.");
    assertThat(bytes).isBetween(10_000, 150_000);
  }

  @Test
  void takesTheChosenThemeBeforeAnyModuleRuns() {
    driver.store("preferences", "{'version':1,'theme':'dark'}");
    driver.page().route("**/main.js", route -> route.abort());
    driver.open("");
    assertThat(driver.page().evaluate("getComputedStyle(document.documentElement).colorScheme"))
        .isEqualTo("dark");
  }
}
