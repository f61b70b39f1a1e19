package dev.hexbridge.service.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Every game played is kept. */
class MyGamesIT {
  @RegisterExtension final PageDriver driver = PageDriver.onDesktop();

  @Test
  void keepsAbandonedAndFinishedGames() throws IOException {
    driver.resumeGame(5, "normal", "c3", "a1");
    driver.choose("7");
    driver.press("New game");
    driver.cell("d4").click();
    assertThat(driver.stones("blue")).hasCount(1);
    driver.press("Resign");
    assertThat(driver.headline()).hasText("Normal wins");
    driver.press("Undo");
    driver.awaitTurn();
    driver.press("Resign");
    driver.press("Rematch");
    assertThat(driver.score("normal")).hasText("0 won 1 lost");

    driver.follow("My games");
    assertThat(driver.listedGames())
        .hasText(
            new String[] {
              "Lost · 7×7 · Normal", "Lost · 7×7 · Normal", "Unfinished · 5×5 · Normal"
            });
    String sgf = driver.download(driver.button("Download").last());
    assertTrue(sgf.contains("SZ[5]") && sgf.contains(";B[c3];W[a1])"), sgf);
    driver.button("Review").last().click();
    assertThat(driver.headline()).hasText("2. Blue plays a1");
    driver.page().goBack();
    driver.press("Resume");
    driver.awaitTurn();
    driver.expectStone("c3", "red");
  }

  @Test
  void deletesAndRestores() {
    driver.resumeGame(5, "normal", "c3", "a1");
    driver.follow("My games");
    driver.press("Delete");
    driver.separatePresses();
    driver.press("Restore");
    driver.page().reload();
    assertThat(driver.listedGames()).hasCount(1);
    driver.press("Resume");
    driver.follow("My games");
    driver.press("Delete");
    driver.page().reload();
    driver.expectText("None yet.");
    driver.follow("Play");
    assertThat(driver.stones("empty")).hasCount(25);
  }

  @Test
  void keepsTheLastFiveHundred() {
    driver.open("#games");
    driver
        .page()
        .evaluate(
            """
            () => {
              for (let id = 0; id <= 500; id++) {
                localStorage[`hexbridge.games.${id}`] = JSON.stringify(
                    {version: 1, playedAt: id, moves: ["a1", "b1"]});
              }
            }
            """);
    driver.follow("Play");
    driver.press("New game");
    driver.follow("My games");
    driver.expectText("500 games.");
    assertEquals(
        List.of(false, true),
        driver.page().evaluate("[0, 1].map((id) => `hexbridge.games.${id}` in localStorage)"));
    driver.press("Show older games");
    assertThat(driver.listedGames()).hasCount(40);
  }

  @Test
  void saysWhenTheBrowserKeepsNothing() {
    driver.page().addInitScript("Storage.prototype.setItem = () => { throw new Error('Full'); }");
    driver.open("");
    driver.choose("Normal");
    driver.cell("d4").click();
    assertThat(driver.stones("blue")).hasCount(1);
    driver.expectText("is not storing your changes");
    driver.follow("My games");
    assertThat(driver.listedGames()).hasCount(1);
  }
}
