package dev.hexbridge.service.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A slow, absent or distant service. */
class ConnectionIT {
  @RegisterExtension final PageDriver driver = PageDriver.onDesktop();

  @Test
  void keepsTheGameThroughFailures() {
    Page page = driver.page();
    driver.resumeGame(7, "normal", "d4", "c5");
    page.route("**/move", route -> route.fulfill(new Route.FulfillOptions().setStatus(502)));
    driver.cell("e5").click();
    driver.expectText("The engine is not answering (HTTP 502). Try again in a moment.");

    driver.goOnline();
    page.route("**/evaluate", Route::abort);
    page.reload();
    driver.expectText("could not be reached");
    driver.expectStone("e5", "red");

    driver.goOnline();
    driver.press("Try again");
    assertThat(driver.stones("blue")).hasCount(2);
    assertThat(page.locator(".failure")).hasCount(0);
  }

  @Test
  void anUndoThatFailsChangesNothing() {
    driver.resumeGame(7, "normal", "d4", "c5", "e5", "a1");
    driver.goOffline();
    driver.press("Undo");
    driver.expectText("could not be reached");
    driver.expectStone("a1", "blue, last move");
    driver.goOnline();
    driver.page().reload();
    driver.awaitTurn();
    driver.expectStone("a1", "blue, last move");
    driver.press("Undo");
    driver.expectStone("e5", "empty");
    driver.expectStone("c5", "blue, last move");
  }

  @Test
  void aStepThatFailsKeepsTheHeadingWithItsBoard() {
    driver.review(3, "b2,a1,b1");
    driver.awaitGrades();
    driver.goOffline();
    driver.press("Previous");
    assertThat(driver.page().locator(".board-panel .failure")).isVisible();
    assertThat(driver.headline()).hasText("3. Red plays b1");
    driver.expectStone("b1", "red");
    driver.goOnline();
    driver.page().locator(".board-panel .failure button").click();
    assertThat(driver.headline()).hasText("2. Blue plays a1");
    driver.expectStone("b1", "empty");
  }

  @Test
  void quickClicksInAReviewAllLandInTheirColours() {
    driver.review(5, "");
    List<Route> held = driver.hold("evaluate");
    List.of("a1", "b2", "a1", "c3", "d4").forEach(cell -> driver.cell(cell).click());
    assertThat(driver.stones("empty")).hasCount(25);
    assertThat(driver.headline()).hasText("The start");
    for (int count = 1; count <= 4; count++) {
      int calls = count;
      driver.page().waitForCondition(() -> held.size() == calls);
      held.get(calls - 1).resume();
    }
    assertThat(driver.headline()).hasText("Trying a1 b2 c3 d4");
    Map.of("a1", "red", "b2", "blue", "c3", "red", "d4", "blue").forEach(driver::expectStone);
  }

  @Test
  void aLateAnswerDoesNotLandOnANewerGame() {
    Page page = driver.page();
    driver.open("");
    driver.choose("Normal");
    List<Route> held = driver.hold("move");
    driver.cell("d4").click();
    driver.expectStone("d4", "red, last move");
    page.waitForCondition(() -> held.size() == 1);
    driver.expectText("Normal is thinking");

    driver.press("New game");
    driver.cell("a1").click();
    page.waitForCondition(() -> held.size() == 2);
    held.get(1).resume();
    driver.awaitTurn();
    String board = page.getByRole(AriaRole.GRID).ariaSnapshot();
    held.getFirst().resume();
    page.waitForTimeout(300);
    driver.expectStone("a1", "red");
    assertEquals(board, page.getByRole(AriaRole.GRID).ariaSnapshot());
  }

  @Test
  void aFailedReviewShowsTheErrorAlone() {
    driver.page().route("**/review", Route::abort);
    driver.review(5, "c3,a1");
    driver.expectText("could not be reached");
    assertThat(driver.page().locator(".summary, .graph")).hasCount(0);
    driver.expectNoText("No faults found");
    driver.goOnline();
    driver.press("Try again");
    driver.expectText("No faults found");
  }

  @Test
  void playsFromASecondOrigin() {
    Page page = driver.page();
    String address = driver.environment().service.url();
    page.navigate(driver.environment().staticHost.pageUrl());
    driver.expectText("No engine answered (HTTP 404)");
    driver.choose("Normal");
    page.getByText("Engine address").click();
    Locator field = driver.control(AriaRole.TEXTBOX, "The engine's address");
    field.fill(address.replace("http://127.0.0.1", "localhost"));
    field.press("Enter");
    assertThat(page.locator(".address"))
        .containsText("Start the address with http:// or https://.");
    field.fill(address);
    driver.press("Use it");
    driver.expectText("7 to go");
    driver.cell("d4").click();
    assertThat(driver.stones("blue")).hasCount(1);
  }

  @Test
  void takesTheApisAddressFromItsHostsSetting() {
    String setting = "export const apiAddress = '" + driver.environment().service.url() + "/';";
    Route.FulfillOptions file =
        new Route.FulfillOptions().setContentType("text/javascript").setBody(setting);
    driver.page().route("**/config.js", route -> route.fulfill(file));
    driver.page().navigate(driver.environment().staticHost.pageUrl() + "#review?size=3x3&game=b2");
    driver.expectText("Red wins, proven");
  }
}
