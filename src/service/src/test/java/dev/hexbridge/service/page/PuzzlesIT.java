package dev.hexbridge.service.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import io.restassured.path.json.JsonPath;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class PuzzlesIT {
  /** Red wins with e3 alone. */
  static final String ONE_ANSWER = "......,...R..,..B...,.....B,..BR..,......";

  @RegisterExtension final PageDriver driver = PageDriver.onDesktop();

  @Test
  void setsTheChosenPuzzleWhichIsPlayedOutAndSharedByItsPosition() {
    Page page = driver.page();
    driver.store("preferences", "{'version':1,'puzzleSize':6,'puzzleDifficulty':'medium'}");
    page.route("**/puzzle", route -> PageDriver.resumeWith(route, "\"seed\":1"));
    driver.open("#puzzles");
    driver.expectText("6×6 · medium");
    driver.choose("5");
    driver.expectText("5×5 · medium");
    JsonPath puzzle =
        JsonPath.from(page.waitForResponse("**/puzzle", () -> driver.choose("Easy")).text());
    driver.expectText("5×5 · easy");
    String solution = puzzle.getString("solution");
    driver.playOut(solution);
    assertThat(driver.headline()).hasText("Right: " + solution + " wins");
    driver.winAsShown();
    expectResults(driver, 1, 1, 1);

    page.evaluate(
        "() => { navigator.clipboard.writeText = async (text) => { window.copied = text; }; }");
    driver.press("Copy link");
    assertThat(driver.button("Link copied")).isVisible();
    String link = (String) page.evaluate("window.copied");
    assertEquals(
        String.join(",", puzzle.getList("position.board")), link.replaceAll(".*setup=", ""));
    page.reload();
    driver.expectText("Only one move wins.");
    assertEquals(link, page.url());
    driver.playOut(solution);
    expectResults(driver, 1, 1, 1);
  }

  @Test
  void refutesAWrongMoveWhichEndsTheStreak() {
    driver.store("puzzles", "{'version':1,'streak':3,'best':4,'solved':9,'later':true}");
    openOneAnswer(driver);
    driver.playOut("a1");
    assertThat(driver.headline()).hasText("a1 loses");
    assertThat(driver.stones("blue")).hasCount(4);
    driver.expectText("Blue wins, proven.");
    expectResults(driver, 0, 4, 9);
    driver.press("Undo");
    driver.expectNoText("proven");
    driver.playOut("e3");
    assertThat(driver.headline()).hasText("Right: e3 wins");
    expectResults(driver, 0, 4, 9);
    assertEquals(
        true, driver.page().evaluate("JSON.parse(localStorage['hexbridge.puzzles']).later"));
  }

  @Test
  void tabsShareTheStreakAndCountAPuzzleOnce() {
    openOneAnswer(driver);
    PageDriver other = driver.newTab();
    openOneAnswer(other);
    driver.playOut("e3");
    expectResults(other, 1, 1, 1);
    other.playOut("a1");
    expectResults(other, 1, 1, 1);

    other.openPosition("puzzles", "red", "...,...,...");
    other.expectText("5 moves win.");
    other.press("Show me");
    expectResults(driver, 0, 1, 1);
  }

  @Test
  void saysWhyALinkIsNoPuzzle() {
    Map.of(
            "...,.B.,...", "No move wins for red: blue has a proven win.",
            "R..,R..,R..", "Red has already won.",
            "...,.R.,...", "Every move wins for red",
            "...,<b>,...", "This link does not hold a whole position.")
        .forEach((rows, reason) -> {
          driver.openPosition("puzzles", "red", rows);
          driver.expectText(reason);
          assertThat(driver.headline()).hasText("This is no puzzle");
        });
    driver.open("#puzzles?v=3&setup=" + ONE_ANSWER);
    driver.expectText("made by a later release");

    driver.page().route("**/solve", PageDriver::starve);
    driver.openPosition("puzzles", "blue", "R........" + ",.........".repeat(8));
    driver.expectText("cannot prove a winner here in time");
    driver.cell("e5").click();
    driver.expectStone("e5", "empty");
    assertEquals(null, driver.page().evaluate("localStorage['hexbridge.puzzles']"));
  }

  @Test
  void aMoveThatIsNotJudgedIsNeitherPlayedNorCounted() {
    driver.store("puzzles", "{'version':1,'streak':3,'best':3,'solved':3}");
    openOneAnswer(driver);
    List<Route> held = driver.hold("solve");
    driver.cell("a1").click();
    driver.cell("b1").click();
    assertThat(driver.marks("pending")).hasAttribute("data-marked", "a1");
    driver.page().waitForCondition(() -> held.size() == 1);
    held.getFirst().fulfill(BusyServiceIT.unsolved(3000));
    driver.expectText("could not settle a1 in time");
    driver.expectStone("a1", "empty");

    driver.goOffline();
    driver.press("Next");
    driver.expectText("could not be reached");
    expectResults(driver, 3, 3, 3);
    driver.goOnline();
    driver.playOut("e3");
    expectResults(driver, 4, 4, 4);
  }

  @Test
  void aReviewOffersItsProvenBlundersAndAnyWinningMoveSolvesOne() {
    driver.open("#review?v=2&size=3&pie=1&game=b2,a1");
    driver.expectText("It turns a proven win into a proven loss.");
    driver.expectNoText("Puzzles from this game");

    driver.open("#review?v=2&size=3&pie=0&game=a1,b2");
    driver.press("Find red’s win at move 1");
    driver.expectText("5 moves win.");
    for (String move : List.of("b2", "a3")) {
      driver.playOut(move);
      assertThat(driver.headline()).hasText("Right: " + move + " wins");
      driver.press("Undo");
    }
    driver.follow("Review");
    assertThat(driver.headline()).hasText("2. Blue plays b2");
  }

  private static void openOneAnswer(PageDriver tab) {
    tab.openPosition("puzzles", "red", ONE_ANSWER);
    tab.expectText("Only one move wins.");
  }

  private static void expectResults(PageDriver tab, int streak, int best, int solved) {
    assertThat(tab.page().locator(".streak dd"))
        .hasText(new String[] {"" + streak, "" + best, "" + solved});
  }
}
