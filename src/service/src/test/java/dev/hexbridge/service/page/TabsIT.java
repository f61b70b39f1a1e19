package dev.hexbridge.service.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Two tabs share what is stored. */
class TabsIT {
  @RegisterExtension final PageDriver driver = PageDriver.onDesktop();

  @Test
  void aTabFollowsTheOthersGame() {
    driver.open("");
    PageDriver other = driver.newTab();
    other.open("");
    List<Route> othersReplies = other.hold("move");
    driver.choose("Normal");
    driver.cell("d4").click();
    assertThat(other.stones("blue")).hasCount(1);
    other.awaitTurn();
    other.goOnline();
    assertEquals(List.of(), othersReplies);

    other.choose("Hard");
    other.stones("empty").first().click();
    assertThat(driver.stones("blue")).hasCount(2);
    driver.page().reload();
    driver.expectStone("d4", "red");
    assertThat(driver.stones("red")).hasCount(2);

    driver.awaitTurn();
    driver.press("Resign");
    assertThat(other.headline()).hasText("Normal wins");
    other.button("Resign").dispatchEvent("click");
    other.page().reload();
    assertThat(other.score("normal")).hasText("0 won 1 lost");
  }

  @Test
  void aTabThatMissedTheNewsOverwritesNothing() {
    driver.resumeGame(7, "normal", "d4", "c5");
    PageDriver other = driver.newTab();
    other.page().addInitScript("addEventListener('storage', (e) => e.stopImmediatePropagation())");
    other.open("");
    other.awaitTurn();
    driver.press("Resign");
    assertThat(driver.score("normal")).hasText("0 won 1 lost");
    other.page().waitForFunction("localStorage['hexbridge.score']");

    other.cell("a1").click();
    assertThat(other.headline()).hasText("Normal wins");
    other.expectStone("a1", "empty");
    assertThat(other.score("normal")).hasText("0 won 1 lost");
  }

  @Test
  void aTabFetchesTheReplyThatAClosedOneWaitedFor() {
    driver.resumeGame(7, "normal", "d4", "c5");
    PageDriver other = driver.newTab();
    other.open("");
    other.hold("move");
    other.cell("a1").click();
    driver.expectStone("a1", "red");
    other.page().close();
    assertThat(driver.stones("blue")).hasCount(2);
  }

  @Test
  void resultsAndPreferencesAddUp() {
    driver.store("score", "{'version':1,'won':{'normal':2},'lost':{'normal':5}}");
    driver.resumeGame(7, "normal", "d4", "c5");
    PageDriver other = driver.newTab();
    other.open("");
    driver.press("Reset");
    assertThat(other.score("normal")).hasText("0 won 0 lost");
    other.press("Resign");
    assertThat(driver.score("normal")).hasText("0 won 1 lost");
    driver.press("Restore");
    assertThat(other.score("normal")).hasText("2 won 6 lost");

    driver.press("Use the dark theme");
    assertThat(other.page().locator("html")).hasAttribute("data-theme", "dark");
    other.switchOn("Red’s path");
    assertThat(driver.control(AriaRole.SWITCH, "Red’s path")).isChecked();
    driver.page().reload();
    assertThat(driver.page().locator("html")).hasAttribute("data-theme", "dark");
  }
}
