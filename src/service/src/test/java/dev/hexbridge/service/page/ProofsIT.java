package dev.hexbridge.service.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ProofsIT {
  @RegisterExtension final PageDriver driver = PageDriver.onDesktop();

  @Test
  void showsPathsBridgesAndAHint() {
    driver.resumeGame(7, "normal", "d4", "a1", "e2", "a2");
    driver.switchOn("Red’s path");
    driver.expectText("5 to go");
    assertThat(driver.marks("step.red")).hasCount(5);
    assertThat(driver.page().locator(".line.bridge.red")).hasCount(1);
    assertThat(driver.marks("step.blue")).hasCount(0);
    driver.press("Hint");
    assertThat(driver.marks("hint")).hasCount(1);
  }

  @Test
  void showsTheMoveThatLetTheWinGoAndPlaysAgainFromThere() {
    driver.resumeGame(3, "hard", "a1", "b2", "a2", "a3", "b1", "c2");
    driver.expectText("Move 1, a1, let the win go.");
    assertThat(driver.marks("lost-win")).hasAttribute("data-marked", "a1");
    driver.press("Play again from there");
    assertThat(driver.stones("empty")).hasCount(9);

    driver.switchOn("Is the win still mine");
    assertThat(driver.marks("keeps")).hasCount(5);
    assertThat(driver.cell("b2")).hasAttribute("aria-label", Pattern.compile("keeps the win"));
    driver.cell("b1").click();
    driver.expectText("No. With best play the engine wins");
  }

  @Test
  void saysWhyThePieRuleWinsForTheSecondPlayer() {
    driver.review(3, "");
    driver.expectText("Red wins, proven");
    driver.expectNoText("Under the pie rule");
    driver.choose("In force");
    driver.expectText("Blue wins, proven");
    driver.expectText("Under the pie rule, the second player swaps a winning first move");
  }

  @Test
  void aConcessionIsNoProof() {
    driver.review(5, "c3,a1,resign");
    driver.awaitGrades();
    driver.expectText("Blunder: it costs 100%.");
    driver.expectText("Blue has won by resignation.");
    assertThat(driver.button("Go to the costliest move, 3. resign")).isVisible();
    driver.expectNoText("No faults found");
    driver.expectNoText("proven");

    driver.review(5, "c3,a1,forfeit");
    driver.expectText("Blue has won by forfeit.");
    driver.awaitGrades();
    assertThat(driver.headline()).hasText("3. Red forfeits");
    driver.expectNoText("proven");
    driver.expectNoText("not graded");
  }
}
