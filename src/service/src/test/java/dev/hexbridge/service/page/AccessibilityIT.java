package dev.hexbridge.service.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ColorScheme;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class AccessibilityIT {
  private static final String VIOLATIONS =
      """
      async (runOnly) => (await axe.run(runOnly ? {runOnly} : {})).violations.flatMap(
          (rule) => rule.nodes.map((node) => `${rule.id}: ${node.html} ${node.failureSummary}`))
      """;

  @RegisterExtension final PageDriver driver = PageDriver.onPhone();

  @Test
  void playsByTouchAndByKeyboardAndSaysTheMoves() {
    Page page = driver.page();
    driver.open("");
    driver.control(AriaRole.RADIO, "Normal").tap();
    driver.control(AriaRole.RADIO, "13").tap();
    driver.cell("m13").tap();
    assertThat(page.getByRole(AriaRole.LOG))
        .containsText(Pattern.compile("Red plays m13\\.Blue plays \\w+\\."));
    assertNoSidewaysScrolling();

    driver.press("New game");
    driver.button("Use the dark theme").focus();
    Stream.of("Tab", "ArrowRight", "ArrowUp", "Enter").forEach(page.keyboard()::press);
    driver.expectStone("h6", "red");
    assertThat(driver.cell("h6")).isFocused();
  }

  @Test
  void axeFindsNothingInAnyViewOrTheme() throws IOException {
    Page page = driver.page();
    driver.store("run", "{'version':1,'level':'12','outcome':'lost','length':2}");
    driver.storeGame("'width':3,'height':3,'level':12,'moves':['a1','b2','a2','a3','b1','c2']");
    driver.open("");
    loadAxe();
    driver.expectText("let the win go");
    driver.expectText("You lost 3 in a row");
    scan();
    driver.choose("Two players");
    driver.press("New game");
    driver.cell("b2").tap();
    assertThat(driver.headline()).hasText("Blue to move");
    scan();
    driver.follow("My games");
    assertThat(driver.listedGames()).hasCount(2);
    scan();
    driver.button("Review").last().click();
    assertThat(page.locator(".moves [data-grade]")).hasCount(6);
    driver.press("Previous");
    assertThat(page.locator(".candidates button").first()).isVisible();
    scan();
    driver.cell("c3").tap();
    assertThat(page.locator(".variations button")).hasCount(1);
    page.getByLabel("Comment on this move").fill("A thought.");
    scan();
    driver.press("Set up");
    driver.choose("Other");
    scan();
    driver.open("#review");
    driver.paste("hello");
    driver.expectText("is not a move");
    scan();
    driver.separatePresses();
    driver.paste("(;SZ[3]PB[Ada]EV[Cup];B[b2];W[resign]) (;SZ[3];B[a1];W[a1]) (;SZ[3])");
    driver.expectText("3 games");
    scan();
    driver.press("#3");
    assertThat(page.locator(".mark.first-move")).hasCount(9);
    scan();
    driver.open("#learn");
    driver.expectText("Piet Hein");
    scan();
    driver.press("Play against the pairing strategy");
    driver.awaitTurn();
    scan();
  }

  @Test
  void axeFindsNothingInAnExplanationAPuzzleOrALesson() throws IOException {
    driver.review(5, "c3");
    loadAxe();
    driver.press("Explain");
    driver.expectText("Red wins, proven.");
    scan();
    driver.openPosition("puzzles", "red", PuzzlesIT.ONE_ANSWER);
    driver.expectText("Only one move wins.");
    driver.playOut("a1");
    driver.expectText("Blue wins, proven.");
    scan();
    driver.open("#learn?lesson=ziggurat");
    driver.expectText("Bring c3 down");
    scan();
  }

  private void loadAxe() throws IOException {
    try (InputStream axe = getClass().getResourceAsStream("/axe.min.js")) {
      driver.page().evaluate("() => {" + new String(axe.readAllBytes(), UTF_8) + "}");
    }
  }

  private void scan() {
    Page page = driver.page();
    page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.LIGHT));
    assertEquals(List.of(), page.evaluate(VIOLATIONS));
    page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.DARK));
    assertEquals(List.of(), page.evaluate(VIOLATIONS, List.of("color-contrast")));
    assertNoSidewaysScrolling();
  }

  private void assertNoSidewaysScrolling() {
    Page page = driver.page();
    for (int width : new int[] {320, 360}) {
      page.setViewportSize(width, 640);
      for (String textSize : List.of("200%", "100%")) {
        page.evaluate("(size) => { document.documentElement.style.fontSize = size; }", textSize);
        assertEquals(width, page.evaluate("document.documentElement.scrollWidth"), page.url());
      }
    }
  }
}
