package dev.hexbridge.service.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The lessons in Learn. */
class LessonsIT {
  /** Returns each claim of each lesson, and whether the solver proves it. */
  private static final String CLAIMS =
      """
      async () => {
        const {LESSONS} = await import("/js/learn/lessons.js");
        const {cellName, withStone} = await import("/js/board/cells.js");
        const claims = {};
        for (const {id, board, toMove, visitor, onlyMove, template, escape} of LESSONS) {
          const other = visitor === "red" ? "blue" : "red";
          const solve = async (rows, allMoves = false) => {
            const headers = {"Content-Type": "application/json"};
            const body = JSON.stringify({board: rows, toMove, allMoves, maxNodes: 100000});
            return (await fetch("solve", {method: "POST", headers, body})).json();
          };
          const wins = async (colour, rows) => (await solve(rows)).provenWinner === colour;
          claims[`${id} is won`] = await wins(visitor, board);
          if (onlyMove) {
            const {winningMoves, unknownMoves} = await solve(board, true);
            claims[`${id} has one move`] = `${winningMoves}` === onlyMove && !unknownMoves.length;
          }
          if (template) {
            const walled = board.map((line, row) => line.replace(/\\./g, (empty, column) =>
                template.includes(cellName(column, row)) ? empty : other[0].toUpperCase()));
            claims[`${id} holds alone`] = toMove === other && (await wins(visitor, walled));
            for (const cell of template) {
              claims[`${id} needs ${cell}`] = await wins(other, withStone(board, cell, other));
            }
          }
          if (escape) {
            claims[`${id} needs its escape`] = await wins(other, withStone(board, escape, null));
          }
        }
        return claims;
      }
      """;

  @RegisterExtension final PageDriver driver = PageDriver.onDesktop();

  @Test
  void theSolverConfirmsEveryClaim() {
    driver.open("#learn");
    Map<?, ?> claims = (Map<?, ?>) driver.page().evaluate(CLAIMS);
    claims.forEach((claim, isProven) -> assertEquals(true, isProven, claim.toString()));
    assertTrue(claims.containsKey("fourth-row needs g7"));
  }

  @Test
  void aLessonIsPlayedToItsEndAndLeadsToTheNext() {
    driver.open("#learn");
    driver.follow("The ziggurat");
    driver.expectText("Bring c3 down to the bottom edge.");
    assertThat(driver.page().locator(".board .region polygon")).hasCount(7);
    assertThat(driver.stones("blue")).hasCount(7);
    driver.winAsShown();
    driver.press("Next");
    assertThat(driver.headline()).hasText("The fourth-row template");
    driver.press("Attack it yourself");
    driver.expectText("You are blue.");
    driver.playOut("e5");
    assertThat(driver.headline()).hasText("Red still wins");
    driver.press("Back");
    assertThat(driver.headline()).hasText("The fourth-row template");

    driver.open("#learn?lesson=ladder-fork");
    driver.expectText("Pushing on loses.");
    driver.playOut("d5");
    assertThat(driver.headline()).hasText("d5 loses");
    assertEquals(null, driver.page().evaluate("localStorage['hexbridge.puzzles']"));
  }
}
