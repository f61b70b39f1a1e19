package dev.hexbridge.service.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.FilePayload;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A text or file with many games. */
class CollectionIT {
  @RegisterExtension final PageDriver driver = PageDriver.onDesktop();

  @Test
  void listsSearchesAndOpensALargeDownload() {
    StringBuilder file = new StringBuilder("Zoë Park\n\n");
    for (int number = 1; number <= 1500; number++) {
      file.append(
          "(;FF[4]EV[cup.%d]PB[Zoë Park]PW[Rival %1$d]SZ[5]GC[game #9%1$d\n%s];W[cc];B[resign])\n\n"
              .formatted(number, "x".repeat(420)));
    }
    Page page = driver.page();
    driver.open("#review");
    page.setInputFiles(
        "#file", new FilePayload("zoe.hsgf", "text/plain", file.toString().getBytes(UTF_8)));
    driver.expectText("1500 games");
    assertThat(rows().first())
        .hasText(Pattern.compile("#1\\s+Zoë Park\\s+Rival 1\\s+Zoë Park won\\s+5×5 · 2 moves"));
    driver.press("Show more games");
    assertThat(driver.button("#101 ")).isFocused();

    page.getByLabel("Search the games").fill("ZOE 5x5 \"rival 123\"");
    driver.expectText("11 of 1500 games");
    driver.button("#1234 ").press("Enter");
    driver.expectStone("c3", "red");
    assertTrue(page.url().length() < 2000, page.url());
    assertEquals(
        "Zoë-Park-vs-Rival-1234-5x5-game-91234.sgf",
        page.waitForDownload(() -> driver.press("Download SGF")).suggestedFilename());

    page.reload();
    driver.follow("Back to the list");
    driver.expectText("11 of 1500 games");
    assertThat(driver.button("#1234 ")).isFocused();
    driver.follow("Learn");
    driver.follow("Review");
    assertThat(rows()).hasCount(11);
  }

  @Test
  void aBadGameOrOneWithNoMovesSpoilsNoOther() {
    driver.open("#review");
    driver.choose("7");
    driver.paste("My games\n(;GM[11]SZ[3];B[a1];W[a1])\n(;GM[11]SZ[3]PB[<b>])\n(;GM[11];B[d4])");
    assertThat(rows())
        .containsText(new String[] {"is on an occupied cell", "<b> Blue Not started 3×3", "7×7"});
    driver.press("#3");
    assertThat(driver.page().locator("[data-cell]")).hasCount(49);
    driver.page().goBack();
    driver.press("#2");
    assertThat(driver.stones("empty")).hasCount(9);

    PageDriver other = driver.newTab();
    other.open("#review?v=2&list=1");
    other.expectText("Open its file again");
  }

  private Locator rows() {
    return driver.page().locator(".collection li");
  }
}
