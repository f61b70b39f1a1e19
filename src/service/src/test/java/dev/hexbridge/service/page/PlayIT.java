package dev.hexbridge.service.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class PlayIT {
  @RegisterExtension final PageDriver driver = PageDriver.onDesktop();

  @Test
  void playsAWholeGameWhichCountsOnce() {
    Page page = driver.page();
    driver.open("");
    assertThat(driver.stones("empty")).hasCount(49);
    driver.expectText("You start in a position that is proven won");
    driver.choose("Hard");
    driver.playToTheEnd();
    assertThat(driver.headline()).hasText("Hard wins");
    driver.expectNoText("You start in a position");
    assertThat(page.locator(".line.chain")).isVisible();
    Locator score = driver.score("hard");
    assertThat(score).hasText("0 won 1 lost");

    page.reload();
    assertThat(page.locator(".line.chain")).isVisible();
    assertThat(score).hasText("0 won 1 lost");
    driver.press("Reset");
    assertThat(score).hasText("0 won 0 lost");
  }

  @Test
  void eitherPlayerSwaps() {
    driver.open("");
    driver.choose("Hard");
    driver.switchOn("Pie rule");
    driver.cell("e3").click();
    driver.expectStone("c5", "blue, last move");
    driver.expectText("The engine swapped");

    driver.choose("Blue");
    driver.choose("Other");
    driver.page().getByLabel("Width").fill("6");
    driver.press("New game");
    assertThat(driver.page().locator("[data-cell]")).hasCount(42);
    driver.press("Swap");
    assertThat(driver.stones("blue")).hasCount(1);
    driver.awaitTurn();
    driver.expectText("You are red");
  }

  @Test
  void refusesASizeOutOfRange() {
    driver.resumeGame(7, "normal", "d4", "c5");
    driver.choose("Other");
    Locator width = driver.page().getByLabel("Width");
    for (String typed : List.of("33", "0", "")) {
      width.fill(typed);
      driver.press("New game");
      driver.expectText("Each side must be from 1 to 32.");
      assertThat(width).isFocused();
      driver.expectStone("d4", "red");
      driver.separatePresses();
    }
    width.fill("32");
    driver.press("New game");
    assertThat(driver.stones("empty")).hasCount(32 * 7);
  }

  @Test
  void turnsTheBoardAndItsArrowKeys() {
    driver.open("");
    assertEquals(List.of("right", "right down"), directionsFromA1("Flat"));
    assertEquals(List.of("right up", "right down"), directionsFromA1("Diamond"));
    assertEquals(List.of("right down", "down"), directionsFromA1("Upright"));
    assertEquals(List.of("right up", "right"), directionsFromA1("Turned for blue"));
    driver.cell("d4").press("ArrowRight");
    assertThat(driver.cell("d5")).isFocused();
    driver.page().keyboard().press("ArrowUp");
    assertThat(driver.cell("e5")).isFocused();
    driver.page().reload();
    assertThat(driver.page().getByLabel("Orientation")).hasValue("blue");
  }

  /** Returns where b1 and a2 lie on the screen. */
  private List<String> directionsFromA1(String orientation) {
    driver.page().getByLabel("Orientation").selectOption(orientation);
    BoundingBox a1 = driver.cell("a1").boundingBox();
    return Stream.of("b1", "a2")
        .map(name -> driver.cell(name).boundingBox())
        .map(box -> sign(box.x - a1.x, "left", "right") + " " + sign(box.y - a1.y, "up", "down"))
        .map(String::strip)
        .toList();
  }

  private static String sign(double pixels, String negative, String positive) {
    if (Math.abs(pixels) < 1) {
      return "";
    }
    return pixels < 0 ? negative : positive;
  }
}
