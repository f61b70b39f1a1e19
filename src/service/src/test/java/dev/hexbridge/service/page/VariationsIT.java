package dev.hexbridge.service.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.io.IOException;
import java.net.URI;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A record's tree, and the visitor's variations and comments. */
class VariationsIT {
  private static final String RECORD =
      "(;GM[11]SZ[4]PB[Ada]PW[Bo/b]DT[2026-03-04]XY[kept];B[b3]C[Mine.]"
          + "(;W[c2];B[b2])(;W[a4]C[Or this.]TR[a1];B[c1])(;W[d1]))";

  @RegisterExtension final PageDriver driver = PageDriver.onDesktop();

  @Test
  void showsTheTreeAndSavesEveryEdit() throws IOException {
    Page page = driver.page();
    open(RECORD);
    expectVariations("2. a4", "3. c1", "2. d1");
    driver.press("2\\. a4");
    assertThat(comment()).hasValue("Or this.");
    page.keyboard().press("ArrowDown");
    driver.expectStone("d1", "blue, last move");
    assertThat(driver.button("2\\. d1")).isFocused();
    tryMove("a1");
    comment().fill("A ] and a \\ stay.");
    driver.press("1\\. b3");
    assertThat(comment()).hasValue("Mine.");
    comment().fill("");
    tryMove("d4");
    driver.press("3\\. b2");
    tryMove("b1");
    driver.press("3\\. c1");
    driver.expectStone("c1", "red");
    driver.press("Delete from here");
    driver.expectStone("a4", "blue, last move");

    page.reload();
    expectVariations("2. a4", "2. d1", "3. a1", "2. d4", "4. b1");
    assertThat(sgf())
        .contains("XY[kept]", "TR[a1]", "C[Or this.]", "(;W[d1];B[a1]C[A \\] and a \\\\ stay.])")
        .contains("(;W[c2];B[b2](;)(;W[b1]))", "(;W[d4])")
        .doesNotContain("Mine.", "c1");
    assertThat(page.waitForDownload(() -> pressAnew("Download SGF")).suggestedFilename())
        .isEqualTo("Ada-vs-Bo-b-4x4-2026-03-04-b3-c2-b2.sgf");
  }

  @Test
  void notesAreKeptOfflineSharedByTabsAndFoundAgain() {
    open(RECORD);
    PageDriver other = driver.newTab();
    other.page().navigate(driver.page().url());
    other.cell("a1").click();
    other.expectStone("a1", "blue");
    driver.goOffline();
    comment().fill("Written offline.");
    driver.goOnline();

    driver.open("#review");
    driver.page().reload();
    driver.page().getByText("Games with your variations and comments (1)").click();
    driver.follow("Ada vs Bo");
    assertThat(comment()).hasValue("Written offline.");
    expectVariations("2. a4", "3. c1", "2. d1", "4. a1");
  }

  @Test
  void whatIsDeletedOrDiscardedCanBeRestored() {
    open(RECORD);
    driver.press("3\\. c1");
    tryMove("d4");
    comment().fill("Deep.");
    driver.press("2\\. a4");
    driver.expectStone("c1", "empty");
    driver.press("Delete from here");
    expectVariations("2. d1");
    tryMove("a1");
    driver.press("Restore");
    expectVariations("2. a4", "3. c1", "4. d4", "2. d1", "2. a1");

    driver.press("Discard my notes");
    expectVariations("2. a4", "3. c1", "2. d1");
    pressAnew("Bring my notes back");
    driver.press("4\\. d4");
    assertThat(comment()).hasValue("Deep.");
  }

  @Test
  void whatIsPlayedFirstOnAnEmptyBoardIsSavedAsTheGame() throws IOException {
    driver.review(3, "");
    tryMove("a1");
    tryMove("b2");
    driver.press("First");
    tryMove("c3");
    assertThat(sgf()).contains("SZ[3](;B[a1];W[b2])(;B[c3])");
  }

  @Test
  void aCopiedLinkHoldsTheNotes() {
    Page page = driver.page();
    driver.review(3, "b2,a1");
    tryMove("c1");
    comment().fill("For you.");
    page.evaluate("() => { navigator.clipboard.writeText = (link) => { window.link = link; } }");
    driver.press("Copy link");
    assertThat(driver.button("Link copied")).isVisible();
    String link = (String) page.evaluate("() => (localStorage.clear(), window.link)");
    driver.open("#" + URI.create(link).getRawFragment());
    page.reload();
    driver.expectStone("c1", "red, last move");
    assertThat(comment()).hasValue("For you.");
  }

  @Test
  void reachesVariationsThatMovesCannotName() {
    Page page = driver.page();
    open("(;GM[11]SZ[3];B[b2](;W[a1])(;W[a1]C[Twin.])(;AW[c3]C[Set up.])(;W[b2]))");
    driver.press("2\\. a1, blue, variation");
    assertThat(comment()).hasValue("Twin.");
    driver.press("no move");
    driver.expectStone("c3", "blue");
    assertThat(page).hasURL(Pattern.compile("then=%7E4"));
    page.reload();
    assertThat(comment()).hasValue("Set up.");

    driver.press("2\\. b2");
    assertThat(page.locator(".board-panel .failure")).containsText("occupied");
    assertThat(comment()).hasValue("Set up.");
  }

  private void open(String record) {
    driver.open("#review");
    driver.paste(record);
    driver.awaitGrades();
  }

  private void tryMove(String cell) {
    driver.cell(cell).click();
    driver.expectStone(cell, "(red|blue), last move");
  }

  private void pressAnew(String button) {
    driver.separatePresses();
    driver.press(button);
  }

  private void expectVariations(String... moves) {
    Locator buttons = driver.page().locator(".variations button");
    assertThat(buttons).hasCount(moves.length);
    for (int index = 0; index < moves.length; index++) {
      assertThat(buttons.nth(index))
          .hasAttribute("aria-label", Pattern.compile("^" + moves[index]));
    }
  }

  private Locator comment() {
    return driver.page().locator(".comment");
  }

  private String sgf() throws IOException {
    return driver.download(driver.button("Download SGF")).replace("\n", "");
  }
}
