package dev.hexbridge.service.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.AriaRole;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** After each key, the focus can be seen, and is on something useful. */
class KeyboardIT {
  @RegisterExtension final PageDriver driver = PageDriver.onDesktop();

  @Test
  void inPlay() {
    driver.page().setViewportSize(800, 600);
    driver.open("");
    driver.choose("Normal");
    driver.choose("Blue");
    driver.switchOn("Pie rule");
    enter("New game");
    expectFocus(driver.cell("d4"));
    enter("Swap");
    expectFocus(driver.cell("d4"));
    enter("Review");
    expectFocus(driver.button("Previous"));
    enter("Set up");
    expectFocus(driver.cell("d4"));
  }

  @Test
  void inAReview() {
    Page page = driver.page();
    driver.review(5, "c3,a1,b4");
    driver.button("3\\. b4").press("ArrowLeft");
    expectFocus(driver.button("2\\. a1"));

    page.locator(".candidates button").first().focus();
    // The list may still be reordered, and the focus stays with its move.
    String move = page.locator(".candidates button:focus b").innerText();
    assertThat(page.locator(".mark.ghost").first()).hasAttribute("data-marked", move);
    page.keyboard().press("Enter");
    driver.expectStone(move, "red, last move");
    expectFocus(page.locator(".candidates button:focus"));
  }

  @Test
  void inADefenceAndAPuzzle() {
    Page page = driver.page();
    driver.review(5, "c3");
    enter("Explain");
    expectFocus(driver.button("Explain"));
    driver.separatePresses();
    enter("Try a defence");
    driver.expectText("You are blue.");
    expectFocus(driver.cell("c3"));

    driver.openPosition("puzzles", "red", PuzzlesIT.ONE_ANSWER);
    driver.expectText("Only one move wins.");
    driver.cell("d3").press("ArrowRight");
    page.keyboard().press("Enter");
    assertThat(page.getByRole(AriaRole.LOG))
        .containsText(Pattern.compile("Red plays e3\\. Blue plays \\w+\\.Red has a proven win\\."));
    expectFocus(driver.cell("e3"));
  }

  private void enter(String button) {
    assertThat(driver.button(button)).isEnabled();
    driver.button(button).press("Enter");
  }

  private void expectFocus(Locator control) {
    assertThat(control).isFocused();
    assertThat(control).isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(0.99));
    assertEquals(true, control.evaluate("(element) => element.matches(':focus-visible')"));
  }
}
