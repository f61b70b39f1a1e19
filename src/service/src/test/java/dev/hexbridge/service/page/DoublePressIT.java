package dev.hexbridge.service.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.BoundingBox;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A double click, or Enter twice, is one action. */
class DoublePressIT {
  /** Gives the events that follow one time, a second later than any before. */
  private static final String STOP_EVENT_CLOCK =
      """
      () => {
        const now = (window.eventTime = Math.max(performance.now(), window.eventTime ?? 0) + 1000);
        const times = (window.eventTimes ??= new WeakMap());
        Object.defineProperty(Event.prototype, "timeStamp", {
          configurable: true,
          get() {
            return times.get(this) ?? times.set(this, now).get(this);
          },
        });
        for (const type of ["click", "keydown"]) {
          addEventListener(type, (event) => event.timeStamp, true);
        }
      }
      """;

  private static final String SPOT_OVER_A_CELL =
      """
      (button) => {
        const {left, right, top, height} = button.getBoundingClientRect();
        const y = Math.round(top + height / 2);
        for (let x = Math.round(left) + 4; x < right; x += 4) {
          if (document.elementsFromPoint(x, y).some((under) => under.closest(".cell.empty"))) {
            return [x, y];
          }
        }
        throw new Error("No cell lies under the button.");
      }
      """;

  @RegisterExtension final PageDriver driver = PageDriver.onDesktop();

  @Test
  void resignsOnce() {
    driver.resumeGame(3, "normal", "b2", "a1");
    doubleClick("Resign");
    assertThat(driver.headline()).hasText("Normal wins");
    driver.expectStone("b2", "red");

    driver.expectText("You resigned a won game.");
    doubleClick("Play again from there");
    expectMoves(1, 1);

    enterTwice("Resign");
    assertThat(driver.score("normal")).hasText("0 won 2 lost");
    driver.expectStone("b2", "red");
    driver.expectText("You resigned a won game.");
    enterTwice("Play again from there");
    expectMoves(1, 1);
  }

  @Test
  void swapsOnce() {
    driver.open("");
    driver.choose("Normal");
    driver.choose("Blue");
    driver.switchOn("Pie rule");
    doubleClick("Swap");
    expectMoves(1, 1);
    driver.press("New game");
    enterTwice("Swap");
    expectMoves(1, 1);
  }

  @Test
  void triesAgainOnceThoughTheBoardLiesUnderTheButton() {
    driver.page().setViewportSize(320, 330);
    driver.store("preferences", "{'version':1,'orientation':'flat'}");
    driver.resumeGame(13, "normal", "d4", "c5");
    driver.page().route("**/move", Route::abort);
    driver.cell("a1").click();
    driver.expectText("could not be reached");
    driver.goOnline();
    List<?> spot = (List<?>) driver.button("Try again").evaluate(SPOT_OVER_A_CELL);
    twice(() -> driver.page().mouse().click((int) spot.getFirst(), (int) spot.get(1)));
    expectMoves(2, 2);
  }

  @Test
  void asksForOnePuzzleAndMakesNoMoveInIt() {
    driver.store("preferences", "{'version':1,'puzzleSize':5}");
    driver.openPosition("puzzles", "red", PuzzlesIT.ONE_ANSWER);
    driver.page().route("**/puzzle", route -> PageDriver.resumeWith(route, "\"seed\":1"));
    List<String> asked = new ArrayList<>();
    driver.page().onRequest(request -> asked.add(request.url().replaceAll(".*/", "")));
    driver.expectText("Only one move wins.");
    enterTwice("Next");
    assertThat(driver.headline()).containsText("to play and win");
    assertThat(driver.button("Undo")).isDisabled();
    assertEquals(1, Collections.frequency(asked, "puzzle"));
  }

  @Test
  void stepsTwice() {
    driver.review(3, "b2,a1,b1");
    doubleClick("Previous");
    assertThat(driver.headline()).hasText("1. Red plays b2");
  }

  @Test
  void aLaterPressOnTheSameSpotCounts() {
    driver.resumeGame(3, "normal", "b2", "a1");
    driver.follow("My games");
    doubleClick("Delete");
    assertThat(driver.listedGames()).containsText("Deleted");
    doubleClick("Restore");
    assertThat(driver.listedGames()).containsText("Unfinished");
  }

  private void doubleClick(String button) {
    Locator control = driver.button(button);
    control.hover();
    assertThat(control).isEnabled();
    BoundingBox box = control.boundingBox();
    twice(() -> driver.page().mouse().click(box.x + box.width / 2, box.y + box.height / 2));
  }

  private void enterTwice(String button) {
    assertThat(driver.button(button)).isEnabled();
    driver.button(button).focus();
    twice(() -> driver.page().keyboard().press("Enter"));
  }

  /** The page has answered the first press before the second, whatever the machine's speed. */
  private void twice(Runnable press) {
    Page page = driver.page();
    page.evaluate(STOP_EVENT_CLOCK);
    press.run();
    assertThat(page.locator(".status .thinking")).hasCount(0);
    press.run();
  }

  private void expectMoves(int red, int blue) {
    driver.awaitTurn();
    assertThat(driver.stones("red")).hasCount(red);
    assertThat(driver.stones("blue")).hasCount(blue);
  }
}
