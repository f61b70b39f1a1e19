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

  @RegisterExtension final Visitor visitor = Visitor.onPhone();

  @Test
  void playsByTouchAndByKeyboardAndSaysTheMoves() {
    Page page = visitor.page();
    visitor.open("");
    visitor.control(AriaRole.RADIO, "Normal").tap();
    visitor.control(AriaRole.RADIO, "13").tap();
    visitor.cell("m13").tap();
    assertThat(page.getByRole(AriaRole.LOG))
        .containsText(Pattern.compile("Red plays m13\\.Blue plays \\w+\\."));
    assertNoSidewaysScrolling();

    visitor.press("New game");
    visitor.control(AriaRole.BUTTON, "Use the dark theme").focus();
    Stream.of("Tab", "ArrowRight", "ArrowUp", "Enter").forEach(page.keyboard()::press);
    visitor.expectStone("h6", "red");
    assertThat(visitor.cell("h6")).isFocused();
  }

  @Test
  void axeFindsNothingInAnyViewOrTheme() throws IOException {
    Page page = visitor.page();
    visitor.resumeGame(3, "hard", "a1", "b2", "a2", "a3", "b1", "c2");
    try (InputStream axe = getClass().getResourceAsStream("/axe.min.js")) {
      page.evaluate("() => {" + new String(axe.readAllBytes(), UTF_8) + "}");
    }
    visitor.expectText("let the win go");
    scan();
    visitor.press("Review");
    assertThat(page.locator(".moves [data-grade]")).hasCount(6);
    visitor.press("Previous");
    assertThat(page.locator(".mark.best")).hasCount(1);
    scan();
    visitor.press("Set up");
    scan();
    visitor.open("#review");
    visitor.paste("hello");
    visitor.expectText("is not a move");
    scan();
    visitor.open("#learn");
    visitor.expectText("Piet Hein");
    scan();
  }

  private void scan() {
    Page page = visitor.page();
    page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.LIGHT));
    assertEquals(List.of(), page.evaluate(VIOLATIONS));
    page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.DARK));
    assertEquals(List.of(), page.evaluate(VIOLATIONS, List.of("color-contrast")));
    assertNoSidewaysScrolling();
  }

  private void assertNoSidewaysScrolling() {
    assertEquals(360, visitor.page().evaluate("document.documentElement.scrollWidth"));
  }
}
