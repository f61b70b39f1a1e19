package dev.hexbridge.service.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.FilePayload;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Opening records, and setting up stones. */
class ImportIT {
  @RegisterExtension final PageDriver driver = PageDriver.onDesktop();

  @Test
  void aBadPasteIsExplainedAndKept() {
    driver.open("#review");
    driver.paste("(;GM[11];B[a1];W[a");
    driver.expectText("The record is cut off");
    assertEquals("(;GM[11];B[a1];W[a", driver.page().getByLabel("Paste a record").inputValue());

    driver.paste("1. d4 2. c5");
    driver.expectText("Give the size");
    driver.choose("9");
    driver.press("Try again");
    driver.expectStone("c5", "blue");
    driver.expectStone("i9", "empty");
  }

  @Test
  void theChosenSizeIsForARecordThatGivesNone() {
    driver.open("#review");
    driver.choose("7");
    driver.paste("(;GM[11];B[a1];W[k11])");
    driver.expectText("is off the 7");
    for (Map.Entry<String, Integer> cells : Map.of("", 49, "SZ[3]", 9, "SZ[11]", 121).entrySet()) {
      driver.open("#review");
      driver.separatePresses();
      driver.paste("(;GM[11]" + cells.getKey() + ";B[a1])");
      assertThat(driver.page().locator("[data-cell]")).hasCount(cells.getValue());
    }
  }

  @Test
  void readsAFileInTheCharacterSetThatItDeclares() {
    // In Shift JIS, the last byte of this name is that of a backslash.
    expectFileRead("", "CA[Shift_JIS]", "Shift_JIS", "能");
    expectFileRead("", "CA[ISO-8859-1]", "ISO-8859-1", "Zoë");
    expectFileRead("\ufeff", "", "UTF-16LE", "René");
    expectFileRead("\ufeff", "", "UTF-16BE", "李");
    expectFileRead("\ufeff", "CA[ISO-8859-1]", "UTF-8", "Åsa");
    expectFileRead("", "C[It said CA[ISO-8859-1\\]]", "UTF-8", "Łucja");
    openFile("(;CA[Klingon]SZ[3])".getBytes(UTF_8));
    driver.expectText("game.sgf declares the character set Klingon");
  }

  @Test
  void opensADroppedFileAndSetsUpStones() {
    Page page = driver.page();
    driver.open("");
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
    driver.expectText("5×5");
    driver.expectStone("b1", "red");

    driver.press("Set up");
    driver.separatePresses();
    driver.cell("b1").click();
    driver.cell("c3").click();
    driver.cell("c2").click();
    driver.press("Analyse this position");
    driver.expectText("Red wins, proven");
    page.reload();
    assertThat(driver.stones("red")).hasCount(2);
    driver.expectText("Blue to move");
  }

  @Test
  void aSetUpHasASizeAndSurvivesLeaving() {
    Page page = driver.page();
    driver.open("#review");
    driver.follow("Set up stones");
    driver.choose("13");
    List.of("a1", "b2", "c3", "d4", "m13").forEach(cell -> driver.cell(cell).click());
    driver.choose("7");
    assertThat(driver.stones("red")).hasCount(4);
    driver.choose("13");

    driver.follow("Learn");
    driver.expectText("Piet Hein");
    page.goBack();
    assertThat(driver.stones("red")).hasCount(5);
    page.reload();
    driver.follow("Learn");
    driver.follow("Review");
    driver.expectText("Set up stones");
    assertThat(driver.stones("red")).hasCount(5);
  }

  private void expectFileRead(String mark, String property, String charset, String name) {
    String sgf = "%s(;GM[11]%sSZ[3]PB[%s];B[b2];W[a1])".formatted(mark, property, name);
    openFile(sgf.getBytes(Charset.forName(charset)));
    assertThat(driver.page().locator(".summary bdi").first()).hasText(name);
    assertThat(driver.headline()).hasText("2. Blue plays a1");
  }

  private void openFile(byte[] content) {
    driver.open("#review");
    driver.page().setInputFiles("#file", new FilePayload("game.sgf", "text/plain", content));
  }
}
