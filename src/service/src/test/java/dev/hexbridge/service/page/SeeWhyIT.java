package dev.hexbridge.service.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SeeWhyIT {
  @RegisterExtension final Visitor visitor = Visitor.atDesk();

  @Test
  void showsPathsBridgesAndAHint() {
    visitor.resumeGame(7, "normal", "d4", "a1", "e2", "a2");
    visitor.switchOn("Red’s path");
    visitor.expectText("5 to go");
    assertThat(marks("step.red")).hasCount(5);
    assertThat(visitor.page().locator(".line.bridge.red")).hasCount(1);
    assertThat(marks("step.blue")).hasCount(0);
    visitor.press("Hint");
    assertThat(marks("hint")).hasCount(1);
  }

  @Test
  void showsTheMoveThatLetTheWinGoAndPlaysAgainFromThere() {
    visitor.resumeGame(3, "hard", "a1", "b2", "a2", "a3", "b1", "c2");
    visitor.expectText("Move 1, a1, let the win go.");
    assertThat(marks("thrown")).hasAttribute("data-marked", "a1");
    visitor.press("Play again from there");
    assertThat(visitor.stones("empty")).hasCount(9);

    visitor.switchOn("Is the win still mine");
    assertThat(marks("keeps")).hasCount(5);
    assertThat(visitor.cell("b2")).hasAttribute("aria-label", Pattern.compile("keeps the win"));
    visitor.cell("b1").click();
    visitor.expectText("No. With best play the engine wins");
  }

  @Test
  void thePairingStrategyIsProvenToWin() {
    visitor.open("#learn");
    visitor.press("Play against the pairing strategy");
    visitor.switchOn("Is the win still mine");
    visitor.expectText("by pairing the cells");
    visitor.cell("c4").click();
    assertThat(visitor.stones("blue")).hasCount(1);
    visitor.expectText("by pairing the cells");
  }

  private Locator marks(String kind) {
    return visitor.page().locator(".mark." + kind);
  }
}
