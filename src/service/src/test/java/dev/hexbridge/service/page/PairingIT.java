package dev.hexbridge.service.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Locator;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The game against the pairing strategy, in Learn. */
class PairingIT {
  /** Asks the API who has won, if only the marked chain is on the board. */
  private static final String ENGINES_WINNER =
      """
      async () => {
        const board = [...document.querySelectorAll("[role=row]")].map((row) =>
            [...row.children].map((cell) => cell.matches(".blue.in-chain") ? "B" : ".").join(""));
        const headers = {"Content-Type": "application/json"};
        const body = JSON.stringify({board, toMove: "red"});
        return (await (await fetch("evaluate", {method: "POST", headers, body})).json()).winner;
      }
      """;

  @RegisterExtension final PageDriver driver = PageDriver.onDesktop();

  @Test
  void showsThePairsWinsWithoutTheEngineAndTouchesNoOtherGame() {
    driver.resumeGame(7, "normal", "d4", "c5");
    driver.follow("Learn");
    driver.goOffline();
    driver.press("Play against the pairing strategy");
    assertThat(driver.page().locator(".pairing .mark.pair")).hasCount(42);
    driver.separatePresses();
    driver.cell("a1").click();
    driver.expectStone("f7", "blue, last move");
    driver.expectText("Blue answered a1 with f7, the other A.");

    Random random = new Random(1);
    while (driver.headline().innerText().equals("Your move")) {
      Locator empty = driver.stones("empty");
      empty.nth(random.nextInt(empty.count())).dispatchEvent("click");
    }
    assertThat(driver.headline()).hasText("The pairing wins");
    driver.goOnline();
    assertEquals("blue", driver.page().evaluate(ENGINES_WINNER));

    driver.follow("Play");
    driver.expectStone("d4", "red");
    assertThat(driver.page().locator(".score dl > div")).hasText("Normal 0 won 0 lost");
    driver.press("New game");
    assertThat(driver.stones("empty")).hasCount(49);
  }
}
