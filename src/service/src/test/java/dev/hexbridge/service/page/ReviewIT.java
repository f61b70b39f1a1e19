package dev.hexbridge.service.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ReviewIT {
  private static final String MARKUP = "<img src=x onerror=alert(1)>";

  /** The page hears of the new address late, as on a busy machine. */
  private static final String LEAVE_WHEN_IT_CHANGES =
      """
      (cell) => {
        const holdBack = (event) => {
          event.stopImmediatePropagation();
          setTimeout(() => dispatchEvent(new HashChangeEvent("hashchange")), 300);
        };
        addEventListener("hashchange", holdBack, {capture: true, once: true});
        new MutationObserver(() => (location.hash = "learn")).observe(cell, {attributes: true});
      }
      """;

  @RegisterExtension final PageDriver driver = PageDriver.onDesktop();

  @Test
  void reviewsAPastedGame() throws IOException {
    Page page = driver.page();
    driver.open("#review");
    driver.paste(
        "(;GM[11]SZ[5]RU[no swap]PB["
            + MARKUP
            + "]PW[李];B[a1]C["
            + MARKUP
            + "];W[c3];B[b2];W[b3])");
    assertThat(page.locator(".moves [data-grade]")).hasCount(4);
    assertThat(page.locator(".graph .curve"))
        .hasAttribute("points", Pattern.compile("^(\\S+ ){4}\\S+$"));
    assertThat(page.locator(".summary bdi")).hasText(new String[] {MARKUP, "李"});

    page.keyboard().press("ArrowLeft");
    driver.expectStone("b3", "empty");
    driver.control(AriaRole.BUTTON, "1\\. a1").click();
    driver.expectText("It turns a proven win into a proven loss.");
    assertThat(page.locator(".comment")).hasValue(MARKUP);
    assertThat(page.locator("main img")).hasCount(0);
    assertThat(page.locator(".candidates button").first()).isVisible();
    driver.switchOn("Heat map");
    assertThat(page.locator(".heat").first()).isVisible();

    driver.cell("e5").click();
    assertThat(page).hasURL(Pattern.compile("ply=1&then=e5"));
    page.reload();
    driver.expectStone("e5", "blue, last move");
    String sgf = downloadSgf();
    assertTrue(sgf.contains("PW[李]") && sgf.contains("(;W[c3];B[b2];W[b3])(;W[e5])"), sgf);
  }

  @Test
  void stepsThroughAVariationAndHandsTheGameToHexWorld() {
    Page page = driver.page();
    driver.open("#review?v=1&size=5x5&pie=1&ply=2&then=d2&game=b1,swap-pieces,c3");
    driver.expectStone("a2", "blue");
    driver.expectStone("d2", "red, last move");
    driver.cell("d4").click();
    driver.expectStone("d4", "blue");
    driver.press("Previous");
    driver.expectStone("d4", "empty");
    driver.press("Next");
    driver.expectStone("d4", "blue, last move");
    driver.press("Back to the game");
    page.evaluate("() => { window.open = (address) => { document.title = address; } }");
    driver.press("Open in HexWorld");
    assertThat(page).hasTitle("https://hexworld.org/board/#5c1,b1:sc3");
  }

  @Test
  void theRingPlaysTheBestMoveInPlaceOfTheOnePlayed() {
    driver.review(3, "a1");
    driver.expectText("No faults found");
    driver.choose("Not in force");
    String best = driver.page().locator(".mark.better").getAttribute("data-marked");
    driver.cell(best).click();
    driver.expectStone(best, "red, last move");
    driver.expectStone("a1", "empty");
  }

  @Test
  void aBlamedMovesBetterLineIsShownAndSteppedThrough() {
    driver.open("#review?v=2&size=5x5&pie=0&game=a1");
    Locator buttons = driver.page().locator(".better-line button");
    assertThat(buttons.first()).isVisible();
    List<String> line = buttons.allInnerTexts();
    assertThat(driver.page().locator(".mark.better")).hasAttribute("data-marked", line.getFirst());
    buttons.first().click();
    driver.expectStone(line.getFirst(), "red, last move");
    driver.expectStone("a1", "empty");
    assertThat(driver.page().locator(".variations button")).hasCount(line.size());
    driver.page().keyboard().press("End");
    driver.expectStone(line.getLast(), "\\w+, last move");
  }

  @Test
  void theEmptyBoardShowsTheSwapMap() {
    driver.review(3, "");
    Locator map = driver.page().locator(".mark.first-move");
    // On 3×3 the first move wins on the middle row and the short diagonal, and loses elsewhere.
    assertThat(map).hasCount(9);
    List.of("a2", "b2", "c2", "a3", "c1")
        .forEach(cell -> driver.expectStone(cell, "empty, red’s chance 100%"));
    List.of("a1", "b1", "b3", "c3")
        .forEach(cell -> driver.expectStone(cell, "empty, red’s chance 0%"));
    driver.control(AriaRole.SWITCH, "Swap map").uncheck();
    assertThat(map).hasCount(0);
    driver.switchOn("Swap map");
    driver.cell("b2").click();
    driver.expectText("Candidates for blue");
    assertThat(map).hasCount(0);
  }

  @Test
  void aReviewedLineKeepsItsGame() throws IOException {
    driver.open("#review");
    driver.paste("(;GM[11]SZ[3]PB[Ada];B[b2];W[a1];B[b1])");
    driver.press("Previous");
    driver.expectStone("b1", "empty");
    driver.cell("c3").click();
    driver.press("Review this line");
    assertThat(driver.headline()).hasText("3. Red plays c3");
    driver.page().reload();
    driver.awaitGrades();
    driver.expectNoText("Ada");
    driver.cell("c1").click();
    assertThat(driver.headline()).hasText("Trying c1");
    String sgf = downloadSgf();
    assertTrue(sgf.contains(";W[a1](;B[b1])(;B[c3];W[c1])"), sgf);

    driver.press("Back to the game");
    driver.expectText("Ada");
    driver.press("Next");
    assertThat(driver.headline()).hasText("3. Red plays b1");
  }

  @Test
  void thePieRuleTravelsWithTheRecordAndIsNeverGuessed() throws IOException {
    Page page = driver.page();
    driver.open("#review");
    driver.choose("11");
    String request = page.waitForRequest("**/review", () -> driver.paste("f6 a1")).postData();
    assertFalse(request.contains("swapRule"), request);
    assertThat(driver.control(AriaRole.RADIO, "Not known")).isChecked();

    driver.resumeGame(3, "normal", "b2", "a1");
    driver.press("Review");
    driver.expectText("No faults found");
    String sgf = downloadSgf();
    driver.follow("Another game");
    driver.paste(sgf);
    driver.expectText("No faults found");
    assertThat(driver.control(AriaRole.RADIO, "Not in force")).isChecked();
    driver.choose("In force");
    driver.expectText("Best was swap");
    driver.press("Try swap instead");
    assertThat(driver.headline()).hasText("Trying swap");
  }

  @Test
  void namesFollowThePeopleThroughASwapOfSides() {
    String opener = "The player who opened in a corner";
    driver.open("#review");
    driver.paste(
        "(;GM[11]SZ[3]PB[" + opener + "]PW[Two];B[b2];W[swap-sides];W[a1];B[b1];W[c1];B[b3])");
    driver.awaitGrades();
    driver.expectText("Two won");
    Locator people = driver.page().locator(".summary > div");
    assertThat(people.first()).hasText("Two 0 inaccuracies0 mistakes0 blunders");
    assertThat(people.last()).containsText(opener);
    assertEquals(true, people.last().evaluate("(row) => row.scrollWidth <= row.clientWidth"));
  }

  @Test
  void aStepDoesNotOverwriteTheAddressThatTheVisitorLeavesFor() {
    driver.review(3, "b2,a1");
    driver.awaitGrades();
    driver.cell("a1").evaluate(LEAVE_WHEN_IT_CHANGES);
    driver.press("Previous");
    driver.expectText("Piet Hein");
  }

  private String downloadSgf() throws IOException {
    return driver.download(driver.button("Download SGF"));
  }
}
