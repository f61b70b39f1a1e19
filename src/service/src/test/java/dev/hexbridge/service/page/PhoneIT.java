package dev.hexbridge.service.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The page on a screen of 360×640. */
class PhoneIT {
  private static final LocatorAssertions.IsInViewportOptions WHOLLY =
      new LocatorAssertions.IsInViewportOptions().setRatio(0.99);

  @RegisterExtension final PageDriver driver = PageDriver.onPhone();

  @Test
  void aLargeBoardFillsTheScreenEitherWayUp() {
    driver.resumeGame(13, "normal", "g7", "a1");
    expectWholeBoard();
    assertTrue(cellSpacing() >= 25, "Cells are " + cellSpacing() + " px apart");
    assertTrue(driver.cell("m1").boundingBox().x - driver.cell("a1").boundingBox().x > 260);
    driver.page().setViewportSize(640, 360);
    expectWholeBoard();
    assertTrue(cellSpacing() >= 20, "Cells are " + cellSpacing() + " px apart");
  }

  @Test
  void answersAppearBesideTheBoard() {
    driver.resumeGame(13, "normal", "g7", "a1");
    driver.control(AriaRole.SWITCH, "Is the win still mine").tap();
    assertThat(driver.page().locator(".verdict")).isInViewport(WHOLLY);
    expectWholeBoard();

    driver.review(13, "g7,a1,resign");
    driver.awaitGrades();
    driver.button("Go to the costliest move").tap();
    assertThat(driver.page().getByText("Best was")).isInViewport(WHOLLY);
    expectWholeBoard();
  }

  @Test
  void aSuggestedStepAppearsWithTheBoard() {
    driver.store("run", "{'version':1,'level':'hard','outcome':'lost','length':2}");
    driver.resumeGame(13, "hard", "g7", "a1", "resign");
    assertThat(driver.button("Play Normal")).isInViewport(WHOLLY);
    expectWholeBoard();
  }

  @Test
  void theTabsShareOneLineAndAnExplanationStartsUnderTheBoard() {
    driver.resumeGame(5, "normal", "c3", "a1");
    driver.button("Explain").tap();
    assertThat(driver.page().getByText("Red wins, proven.")).isInViewport(WHOLLY);
    assertThat(driver.cell("a1")).isInViewport(WHOLLY);
    assertEquals(
        driver.control(AriaRole.LINK, "Play").boundingBox().y,
        driver.control(AriaRole.LINK, "Learn").boundingBox().y);
  }

  private void expectWholeBoard() {
    List.of("a1", "m1", "a13", "m13")
        .forEach(corner -> assertThat(driver.cell(corner)).isInViewport(WHOLLY));
    assertThat(driver.headline()).isInViewport(WHOLLY);
  }

  private double cellSpacing() {
    BoundingBox one = driver.cell("c3").boundingBox();
    BoundingBox next = driver.cell("d3").boundingBox();
    return Math.hypot(next.x - one.x, next.y - one.y);
  }
}
