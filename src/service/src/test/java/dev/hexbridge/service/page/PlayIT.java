package dev.hexbridge.service.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class PlayIT {
  @RegisterExtension final Visitor visitor = Visitor.atDesk();

  @Test
  void playsAWholeGameWhichCountsOnce() {
    Page page = visitor.page();
    visitor.open("");
    assertThat(visitor.stones("empty")).hasCount(49);
    visitor.choose("Hard");
    while (visitor.headline().innerText().equals("Your move")) {
      visitor.stones("empty").first().click();
      assertThat(visitor.headline()).hasText(Pattern.compile("Your move|win"));
    }
    assertThat(visitor.headline()).hasText("Hard wins");
    assertThat(page.locator(".line.chain")).isVisible();
    Locator score = page.locator("[data-level=hard] dd");
    assertThat(score).hasText("0 won 1 lost");

    page.reload();
    assertThat(page.locator(".line.chain")).isVisible();
    assertThat(score).hasText("0 won 1 lost");
    visitor.press("Reset");
    assertThat(score).hasText("0 won 0 lost");
  }

  @Test
  void takesUpAStoredGameAndScore() {
    visitor.returnWith("score", "{'version':1,'won':{'normal':2},'lost':{'normal':5}}");
    visitor.resumeGame(3, "normal", "a1", "c1", "a2", "c2");
    visitor.awaitTurn();
    visitor.press("Undo");
    visitor.expectStone("a2", "empty");
    visitor.awaitTurn();
    visitor.press("Resign");
    assertThat(visitor.page().locator("[data-level=normal] dd")).hasText("2 won 6 lost");
  }

  @Test
  void leavesALaterReleasesGameAlone() {
    visitor.returnWith("game", "{'version':2}");
    visitor.open("");
    visitor.choose("Normal");
    visitor.cell("d4").click();
    assertThat(visitor.stones("blue")).hasCount(1);
    assertEquals("{\"version\":2}", visitor.page().evaluate("localStorage['hexbridge.game']"));
  }

  @Test
  void eitherPlayerSwaps() {
    visitor.open("");
    visitor.choose("Hard");
    visitor.switchOn("Pie rule");
    visitor.cell("e3").click();
    visitor.expectStone("c5", "blue, last move");
    visitor.expectText("The engine swapped");

    visitor.choose("Blue");
    visitor.choose("Other");
    visitor.page().getByLabel("Width").fill("6");
    visitor.press("New game");
    assertThat(visitor.page().locator("[data-cell]")).hasCount(42);
    visitor.press("Swap");
    assertThat(visitor.stones("blue")).hasCount(1);
    visitor.awaitTurn();
    visitor.expectText("You are red");
  }

  @Test
  void keepsTheGameThroughFailures() {
    Page page = visitor.page();
    visitor.resumeGame(7, "normal", "d4", "c5");
    visitor.awaitTurn();
    page.route("**/move", route -> route.fulfill(new Route.FulfillOptions().setStatus(503)));
    visitor.cell("e5").click();
    visitor.expectText("The engine is busy.");

    page.unrouteAll();
    page.route("**/evaluate", Route::abort);
    page.reload();
    visitor.expectText("could not be reached");
    visitor.expectStone("e5", "red");

    page.unrouteAll();
    visitor.press("Try again");
    assertThat(visitor.stones("blue")).hasCount(2);
    assertThat(page.locator(".failure")).hasCount(0);
  }

  @Test
  void aLateAnswerDoesNotLandOnANewerGame() {
    Page page = visitor.page();
    List<Route> held = new ArrayList<>();
    visitor.open("");
    visitor.choose("Normal");
    page.route("**/move", held::add);
    visitor.cell("d4").click();
    visitor.expectStone("d4", "red, last move");
    page.waitForCondition(() -> held.size() == 1);
    visitor.expectText("Normal is thinking");

    visitor.press("New game");
    visitor.cell("a1").click();
    page.waitForCondition(() -> held.size() == 2);
    held.get(1).resume();
    visitor.awaitTurn();
    List<String> board = boardLabels();
    held.get(0).resume();
    page.waitForTimeout(300);
    visitor.expectStone("a1", "red");
    assertEquals(board, boardLabels());
  }

  @Test
  void playsFromASecondOrigin() {
    Page page = visitor.page();
    page.navigate(visitor.stage().staticHost.pageUrl());
    visitor.expectText("No engine answered (HTTP 404)");
    visitor.choose("Normal");
    page.getByText("Engine address").click();
    visitor.control(AriaRole.TEXTBOX, "The engine's address").fill(visitor.stage().service.url());
    visitor.press("Use it");
    visitor.expectText("7 to go");
    visitor.cell("d4").click();
    assertThat(visitor.stones("blue")).hasCount(1);
  }

  @Test
  void takesTheApisAddressFromItsHostsSetting() {
    String setting = "export const apiAddress = '" + visitor.stage().service.url() + "/';";
    Route.FulfillOptions file =
        new Route.FulfillOptions().setContentType("text/javascript").setBody(setting);
    visitor.page().route("**/config.js", route -> route.fulfill(file));
    visitor.page().navigate(visitor.stage().staticHost.pageUrl() + "#review?v=1&size=3x3&game=b2");
    visitor.expectText("Red wins, proven");
  }

  private List<String> boardLabels() {
    return visitor.page().getByRole(AriaRole.GRID).ariaSnapshot().lines().toList();
  }
}
