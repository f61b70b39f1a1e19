package dev.hexbridge.service.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import io.restassured.path.json.JsonPath;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Why a position is won, in Play and Review, and defences against that proof. */
class ExplanationIT {
  private static final String STORED = "JSON.stringify(Object.entries(localStorage).sort())";

  @RegisterExtension final PageDriver driver = PageDriver.onDesktop();

  @Test
  void drawsEachPartOfTheSolversAnswer() {
    driver.review(5, "c3");
    JsonPath answer = explain();
    driver.expectText("Red wins, proven. Nothing that blue plays can stop it.");
    assertThat(driver.page().locator(".connections li"))
        .hasText(
            new String[] {
              "A Ziggurat from the top edge to c3", "B Ziggurat from c3 to the bottom edge"
            });
    assertThat(driver.marks("label")).hasText(new String[] {"A", "B"});
    assertThat(driver.cell("c4"))
        .hasAttribute("aria-label", Pattern.compile("ziggurat B, in the carrier"));
    expectMarked("needed", answer.getList("carrier"));
    driver.control(AriaRole.CHECKBOX, "Line").check();
    expectMarked("ghost", answer.getList("line"));
    driver.control(AriaRole.CHECKBOX, "Carrier").uncheck();
    assertThat(driver.marks("needed")).hasCount(0);

    driver.press("Explain");
    driver.review(5, "b2,d2,a1,d4,a5,e1,b4");
    driver.expectStone("b4", "red");
    answer = explain();
    expectMarked("mustplay", answer.getList("mustplay"));
    expectMarked("dead", answer.getList("dead"));
    expectMarked("captured.red", answer.getList("captured.red"));
    expectMarked("captured.blue", answer.getList("captured.blue"));
  }

  @Test
  void claimsNoWinnerWithoutAProof() {
    driver.resumeGame(13, "normal", "g2", "g7");
    driver.page().route("**/solve", PageDriver::starve);
    driver.press("Explain");
    driver.expectText("No winner is proven.");
    assertThat(driver.button("Try a defence")).isDisabled();
    assertThat(driver.page().locator(".board :is(.region, .needed, .winning)")).hasCount(0);
    assertThat(driver.marks("captured.red")).hasCount(2);
  }

  @Test
  void goesWithItsPositionAndSaysWhenTheServiceIsAway() {
    driver.review(5, "c3,a1");
    explain();
    assertThat(driver.marks("winning")).hasCount(1);
    List<Route> held = driver.hold("solve");
    driver.press("Previous");
    driver.expectStone("a1", "empty");
    assertEquals(0, driver.page().locator(".board :is(.region, .needed, .winning)").count());
    driver.page().waitForCondition(() -> held.size() == 1);
    held.getFirst().abort();
    driver.expectText("could not be reached");
    driver.goOnline();
    driver.press("Try again");
    driver.expectText("Nothing that blue plays can stop it.");

    driver.choose("In force");
    driver.expectText("The explanation starts after that choice.");
    assertThat(driver.marks("needed")).hasCount(0);
  }

  @Test
  void answersAnyDefenceAndLeavesTheGameAlone() {
    Page page = driver.page();
    driver.resumeGame(4, "normal", "a1", "c2");
    explain();
    driver.expectText("Blue wins, proven.");
    Object stored = page.evaluate(STORED);
    driver.press("Try a defence");
    driver.expectText("You are red. Blue has an answer to every move.");
    driver.playOut("b2");
    assertThat(driver.headline()).hasText("Blue still wins");
    assertThat(driver.stones("blue")).hasCount(2);
    while (driver.headline().innerText().equals("Blue still wins")) {
      driver.playOut(driver.stones("empty").last().getAttribute("data-cell"));
    }
    assertThat(driver.headline()).hasText("Blue wins");
    driver.press("Restart");
    assertThat(driver.stones("empty")).hasCount(14);
    driver.press("Back");
    driver.awaitTurn();
    assertThat(driver.stones("empty")).hasCount(14);
    assertEquals(stored, page.evaluate(STORED));
  }

  @Test
  void aWinnerWhoIsToMoveStartsAndTheWayBackSurvivesAReload() {
    driver.review(5, "c3,a1");
    explain();
    driver.press("Try a defence");
    driver.expectText("You are blue.");
    assertThat(driver.stones("red")).hasCount(2);
    driver.page().reload();
    driver.press("Back");
    assertThat(driver.headline()).hasText("2. Blue plays a1");
    assertThat(driver.page().locator(".variations button")).hasCount(0);
  }

  private JsonPath explain() {
    driver.separatePresses();
    return JsonPath.from(
        driver.page().waitForResponse("**/solve", () -> driver.press("Explain")).text());
  }

  private void expectMarked(String kind, List<String> cells) {
    assertFalse(cells.isEmpty(), "The position has no cell of this kind: " + kind);
    assertThat(driver.marks(kind)).hasCount(cells.size());
    assertEquals(cells, driver.marks(kind).evaluateAll("all => all.map(m => m.dataset.marked)"));
  }
}
