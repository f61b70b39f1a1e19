package dev.hexbridge.service.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Route;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Two people at one board. */
class TwoPlayersIT {
  @RegisterExtension final PageDriver driver = PageDriver.onDesktop();

  @Test
  void playAWholeGameWithNoSearchAndNoResult() {
    List<String> searches = new ArrayList<>();
    driver
        .page()
        .onRequest(request -> {
          if (request.url().matches(".*/(move|solve)")) {
            searches.add(request.url());
          }
        });
    openGame(3, 3, "'level':9");
    driver.switchOn("Pie rule");
    driver.choose("Two players");
    driver
        .page()
        .evaluate("localStorage['hexbridge.preferences'] = '{\"version\":1,\"proof\":true}'");
    driver.cell("c1").click();
    driver.press("Swap");
    driver.expectStone("a3", "blue");
    driver.expectText("Whoever played it moves again, as red.");
    driver.cell("a1").click();
    driver.cell("c3").click();
    driver.press("Undo");
    driver.expectStone("c3", "empty");
    driver.expectStone("a1", "red, last move");
    driver.page().reload();
    assertThat(driver.headline()).hasText("Blue to move");
    List.of("b2", "b1", "c2").forEach(cell -> driver.cell(cell).click());
    assertThat(driver.headline()).hasText("Blue wins");

    driver.press("Undo");
    assertThat(driver.headline()).hasText("Blue to move");
    driver.press("Resign");
    assertThat(driver.headline()).hasText("Red wins");
    driver.expectText("Blue resigned.");
    assertEquals(List.of(), searches);
    assertThat(driver.page().locator(".score dl > div")).hasText("Level 9 0 won 0 lost");

    driver.choose("One player");
    driver.press("New game");
    driver.expectText("3×3 · Level 9");
    driver.follow("My games");
    assertThat(driver.listedGames())
        .hasText(new String[] {"Red won · 3×3 · Two players", "Blue won · 3×3 · Two players"});
    driver.button("Review").last().click();
    assertThat(driver.page().locator(".moves [data-grade]")).hasCount(6);
  }

  @Test
  void swapSidesOnARectangle() {
    openGame(4, 3, "'twoPlayers':true,'swapRule':true");
    driver.cell("b2").click();
    driver.press("Swap");
    driver.expectText("Whoever played it moves again, as blue.");
    driver.cell("a1").click();
    driver.cell("c3").click();
    driver.press("Resign");
    driver.expectText("Blue resigned.");
    Map.of("b2", "red", "a1", "blue", "c3", "red").forEach(driver::expectStone);
  }

  @Test
  void quickClicksWaitTheirTurnAndNoneLandsAfterTheWin() {
    openGame(2, 2, "'twoPlayers':true");
    driver.expectText("2 to go");
    List<Route> held = driver.hold("evaluate");
    List.of("a1", "b1", "a1", "a2", "b2").forEach(cell -> driver.cell(cell).click());
    for (int count = 1; count <= 3; count++) {
      int calls = count;
      driver.page().waitForCondition(() -> held.size() == calls);
      assertThat(driver.stones("empty")).hasCount(4 - calls);
      held.get(calls - 1).resume();
    }
    assertThat(driver.headline()).hasText("Red wins");
    Map.of("a1", "red", "b1", "blue", "a2", "red", "b2", "empty").forEach(driver::expectStone);
  }

  @Test
  void noStoneFollowsOneThatTheServiceHasNotSeen() {
    openGame(2, 1, "'twoPlayers':true");
    driver.expectText("1 to go");
    driver.goOffline();
    driver.cell("a1").click();
    assertThat(driver.headline()).hasText("Your game is kept");
    driver.cell("b1").click();
    driver.goOnline();
    driver.button("Try again").dispatchEvent("click");
    assertThat(driver.headline()).hasText("Red wins");
    driver.expectStone("b1", "empty");
  }

  private void openGame(int width, int height, String fields) {
    driver.storeGame("'width':%d,'height':%d,%s".formatted(width, height, fields));
    driver.open("");
    assertThat(driver.headline()).containsText("move");
  }
}
