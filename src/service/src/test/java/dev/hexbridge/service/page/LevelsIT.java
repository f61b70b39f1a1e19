package dev.hexbridge.service.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The dial, the results by level, and the step that a run suggests. */
class LevelsIT {
  @RegisterExtension final PageDriver driver = PageDriver.onDesktop();

  @Test
  void aNewcomerStartsLowAndTurnsTheDial() {
    Page page = driver.page();
    driver.open("");
    driver.expectText("7×7 · Level 2");
    driver.press("Weaker");
    assertThat(driver.button("Weaker")).isDisabled();
    BoundingBox track = dial().boundingBox();
    page.mouse().move(track.x + 5, track.y + track.height / 2);
    page.mouse().down();
    page.mouse().move(track.x + track.width, track.y + track.height / 2);
    assertThat(page.locator(".dial b")).hasText("Level 20");
    assertThat(page.locator(".tag")).hasText("7×7 · Level 1");
    page.mouse().up();
    driver.expectText("7×7 · Level 20");
    assertThat(driver.button("Stronger")).isDisabled();
    dial().press("ArrowLeft");
    driver.choose("Hard");
    driver.expectText("7×7 · Hard");
    driver.choose("1–20");
    assertThat(dial()).hasValue("19");

    dial().fill("6");
    String request = page.waitForRequest("**/move", () -> driver.cell("d4").click()).postData();
    assertTrue(request.matches(".*\"difficulty\":6[,}].*"), request);
    assertThat(driver.stones("blue")).hasCount(1);
    driver.press("Stronger");
    driver.expectText("Your choices apply to the next game.");
    driver.press("Resign");
    assertThat(driver.headline()).hasText("Level 6 wins");
    page.reload();
    assertThat(dial()).hasValue("6");
    assertThat(page.locator(".score dl > div")).hasText("Level 6 0 won 1 lost");
    driver.follow("My games");
    assertThat(driver.listedGames()).hasText("Lost · 7×7 · Level 6");
  }

  @Test
  void threeResultsInARowSuggestAStep() {
    driver.storeGame("'width':1,'height':1,'level':5");
    driver.open("");
    win();
    rematch();
    lose();
    for (int game = 1; game <= 3; game++) {
      assertThat(suggestion()).hasCount(0);
      rematch();
      win();
    }
    String reason = "You won 3 in a row against Level 5.";
    assertThat(driver.page().getByRole(AriaRole.LOG)).containsText(reason);
    driver.page().reload();
    assertThat(suggestion()).containsText(reason);
    driver.press("Play Level 6");
    lose();
    rematch();
    lose();
    driver.press("Undo");
    lose();
    assertThat(suggestion()).hasCount(0);
    rematch();
    lose();
    assertThat(suggestion()).containsText("You lost 3 in a row against Level 6.");
    assertThat(driver.button("Play Level 5")).isVisible();
    assertThat(driver.page().locator(".score dl > div"))
        .hasText(new String[] {"Level 5 4 won 1 lost", "Level 6 0 won 3 lost"});
    driver.press("Reset");
    assertThat(suggestion()).hasCount(0);
  }

  @Test
  void aStepStaysAmongTheLevels() {
    driver.open("");
    expectStep("hard", "won", "Play Expert");
    expectStep("normal", "lost", "Play Level 2");
    expectStep("master", "won");
    expectStep("20", "won");
    expectStep("1", "lost");
  }

  private void expectStep(String level, String outcome, String... button) {
    driver
        .page()
        .evaluate(
            """
            ([level, outcome]) => {
              const put = (name, fields) =>
                  (localStorage[`hexbridge.${name}`] = JSON.stringify({version: 1, ...fields}));
              const [moves, winner] = outcome === "won" ? [["a1"], "red"] : [["resign"], "blue"];
              put("games.1", {width: 1, height: 1, level: Number(level) || level, moves, winner});
              put("current", {id: "1"});
              put("run", {level, outcome, length: 4});
              dispatchEvent(new Event("storage"));
            }
            """,
            new String[] {level, outcome});
    assertThat(driver.score(level)).isVisible();
    assertThat(driver.button("Rematch")).isVisible();
    assertThat(suggestion().getByRole(AriaRole.BUTTON)).hasText(button);
  }

  private void win() {
    driver.awaitTurn();
    driver.cell("a1").dispatchEvent("click");
    assertThat(driver.headline()).hasText("You win");
  }

  private void lose() {
    driver.awaitTurn();
    driver.button("Resign").dispatchEvent("click");
    driver.expectText("You resigned.");
  }

  private void rematch() {
    driver.button("Rematch").dispatchEvent("click");
  }

  private Locator dial() {
    return driver.control(AriaRole.SLIDER, "Level");
  }

  private Locator suggestion() {
    return driver.page().locator(".suggestion");
  }
}
