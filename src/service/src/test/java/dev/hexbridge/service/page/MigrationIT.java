package dev.hexbridge.service.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What release 0.1.0 stored, and its links, as its page wrote them. */
class MigrationIT {
  @RegisterExtension final PageDriver driver = PageDriver.onDesktop();

  @Test
  void opensAGameInProgressWithTheScoreAndPreferences() {
    driver.store(
        "game",
        "{'version':1,'width':4,'height':3,'level':'normal','colour':'blue','swapRule':true,"
            + "'moves':['b2','swap-sides','c1'],'board':['..B.','.R..','....'],'winner':'',"
            + "'counted':false}");
    driver.store("score", "{'version':1,'won':{'normal':2,'master':1},'lost':{'normal':5}}");
    driver.store(
        "preferences",
        "{'version':1,'theme':'dark','apiAddress':'','redPath':true,'bluePath':false,"
            + "'proof':false,'candidates':true,'heatMap':false,'numbers':true}");
    driver.page().route("**/evaluate", Route::abort);
    driver.open("");
    driver.expectStone("c1", "blue, last move");
    driver.expectText("4×3 · Normal · pie rule");
    driver.expectText("You are red");
    assertThat(driver.page().locator("html")).hasAttribute("data-theme", "dark");
    assertThat(driver.control(AriaRole.SWITCH, "Red’s path")).isChecked();

    driver.goOnline();
    driver.page().reload();
    driver.press("Resign");
    assertThat(driver.score("normal")).hasText("2 won 6 lost");
    assertThat(driver.score("master")).hasText("1 won 0 lost");
    driver.page().reload();
    driver.follow("My games");
    assertThat(driver.listedGames()).hasText(new String[] {"Lost · 4×3 · Normal"});
    driver.press("Review");
    assertThat(driver.control(AriaRole.SWITCH, "Move numbers")).isChecked();
  }

  @Test
  void doesNotCountAGameAgainThatWasStoredWithoutItsBoard() {
    driver.store(
        "game",
        "{'version':1,'width':3,'height':3,'level':'hard','colour':'red','swapRule':false,"
            + "'moves':['a1','b2'],'board':[],'winner':'','counted':true}");
    driver.open("");
    driver.expectStone("b2", "blue");
    driver.press("Resign");
    assertThat(driver.headline()).hasText("Hard wins");
    assertThat(driver.score("hard")).hasText("0 won 0 lost");
  }

  @Test
  void aReturningVisitorKeepsTheirLevelAndCountsBesideTheDials() {
    driver.store(
        "game",
        "{'version':1,'width':2,'height':2,'level':'expert','colour':'red','swapRule':false,"
            + "'moves':[],'board':['..','..'],'winner':'','counted':false}");
    driver.store(
        "score", "{'version':1,'won':{'normal':2,'hard':1},'lost':{'expert':7,'master':3}}");
    driver.open("");
    driver.expectText("2×2 · Expert");
    assertThat(driver.control(AriaRole.RADIO, "Expert")).isChecked();
    driver.choose("1–20");
    driver.press("Resign");
    assertThat(driver.headline()).hasText("Level 2 wins");
    driver.page().reload();
    assertThat(driver.page().locator(".score dl > div"))
        .hasText(
            new String[] {
              "Level 2 0 won 1 lost",
              "Normal 2 won 0 lost",
              "Hard 1 won 0 lost",
              "Expert 0 won 7 lost",
              "Master 0 won 3 lost"
            });
  }

  @Test
  void opensItsLinks() {
    driver.open("#review?v=1&size=5x5&pie=1&ply=2&then=d2&game=b1,swap-pieces,c3");
    driver.expectStone("a2", "blue");
    driver.expectStone("d2", "red, last move");
    assertThat(driver.control(AriaRole.RADIO, "In force")).isChecked();

    driver.open(
        "#review?v=1&ply=1&game=%28%3BFF%5B4%5DGM%5B11%5DCA%5BUTF-8%5DAP%5BHexbridge%3A1%5DSZ%5B3%5D"
            + "PB%5BZo%C3%AB%5D%0A%3BB%5Bb2%5DC%5BThe+centre%5D%3BW%5Ba1%5D%29");
    assertThat(driver.page().locator(".comment")).hasValue("The centre");
    driver.expectText("Zoë");
    driver.expectStone("a1", "empty");
    assertThat(driver.control(AriaRole.RADIO, "Not in force")).isChecked();
  }

  @Test
  void leavesALaterReleasesDataAlone() {
    List<String> names = List.of("game", "games.1", "score");
    names.forEach(name -> driver.store(name, "{'version':2}"));
    driver.store("current", "{'version':1,'id':'1'}");
    driver.open("");
    driver.press("Resign");
    assertThat(driver.score("2")).hasText("0 won 1 lost");
    for (String name : names) {
      assertEquals(
          "{\"version\":2}", driver.page().evaluate("localStorage['hexbridge." + name + "']"));
    }
    driver.open("#review?v=3&game=a1");
    driver.expectText("made by a later release");
  }
}
