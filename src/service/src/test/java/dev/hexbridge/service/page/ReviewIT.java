package dev.hexbridge.service.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ReviewIT {
  private static final String MARKUP = "<img src=x onerror=alert(1)>";

  @RegisterExtension final Visitor visitor = Visitor.atDesk();

  @Test
  void reviewsAPastedGame() throws IOException {
    Page page = visitor.page();
    visitor.open("#review");
    visitor.paste("(;GM[11]SZ[5]PB[" + MARKUP + "]PW[李];B[a1]C[" + MARKUP + "];W[c3];B[b2];W[b3])");
    assertThat(page.locator(".moves [data-grade]")).hasCount(4);
    assertThat(page.locator(".graph .curve"))
        .hasAttribute("points", Pattern.compile("^(\\S+ ){4}\\S+$"));
    assertThat(page.locator(".summary bdi")).hasText(new String[] {MARKUP, "李"});

    page.keyboard().press("ArrowLeft");
    visitor.expectStone("b3", "empty");
    visitor.control(AriaRole.BUTTON, "1\\. a1").click();
    visitor.expectText("It turns a proven win into a proven loss.");
    assertThat(page.locator(".comment")).hasText(MARKUP);
    assertThat(page.locator("main img")).hasCount(0);
    assertThat(page.locator(".mark.best")).hasCount(1);
    visitor.switchOn("Heat map");
    assertThat(page.locator(".heat").first()).isVisible();

    visitor.cell("d2").click();
    assertThat(page).hasURL(Pattern.compile("ply=1&then=d2"));
    page.reload();
    visitor.expectStone("d2", "blue, last move");
    String sgf = Files.readString(page.waitForDownload(() -> visitor.press("Download SGF")).path());
    assertTrue(sgf.contains("PW[李]") && sgf.contains(";W[d2])"), sgf);
  }

  @Test
  void opensALinkOfVersionOneAndHandsItToHexWorld() {
    Page page = visitor.page();
    visitor.open("#review?v=1&size=5x5&pie=1&ply=2&then=d2&game=b1,swap-pieces,c3");
    visitor.expectStone("a2", "blue");
    visitor.expectStone("d2", "red, last move");
    visitor.cell("d4").click();
    visitor.press("Previous");
    visitor.expectStone("d4", "empty");
    visitor.press("Next");
    visitor.expectStone("d4", "blue, last move");
    visitor.press("Back to the game");
    page.evaluate("() => { window.open = (address) => { document.title = address; } }");
    visitor.press("Open in HexWorld");
    assertThat(page).hasTitle("https://hexworld.org/board/#5c1,b1:sc3");
  }

  @Test
  void aBadPasteIsExplainedAndKept() {
    visitor.open("#review");
    visitor.paste("(;GM[11];B[a1];W[a");
    visitor.expectText("The record is cut off");
    assertEquals("(;GM[11];B[a1];W[a", visitor.page().getByLabel("Paste a record").inputValue());

    visitor.paste("1. d4 2. c5");
    visitor.expectText("Give the size");
    visitor.choose("9");
    visitor.press("Try again");
    visitor.expectStone("c5", "blue");
    visitor.expectStone("i9", "empty");
  }

  @Test
  void opensADroppedFileAndSetsUpStones() {
    Page page = visitor.page();
    visitor.open("");
    Object transfer =
        page.evaluateHandle(
            """
            () => {
              const transfer = new DataTransfer();
              transfer.items.add(new File(["\\ufeff(;FF[4]SZ[5];W[ba])"], "game.hsgf"));
              return transfer;
            }
            """);
    page.dispatchEvent("main", "drop", Map.of("dataTransfer", transfer));
    visitor.expectText("5×5");
    visitor.expectStone("b1", "red");

    visitor.press("Set up");
    visitor.cell("b1").click();
    visitor.cell("c3").click();
    visitor.cell("c2").click();
    visitor.press("Analyse this position");
    visitor.expectText("Red wins, proven");
    page.reload();
    assertThat(visitor.stones("red")).hasCount(2);
    visitor.expectText("Blue to move");
  }
}
