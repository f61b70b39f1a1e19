package dev.hexbridge.service.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assumptions.abort;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Someone with a fresh browser profile. Each test also fails on an uncaught error, a breach of the
 * Content-Security-Policy, or a request to another host.
 */
final class Visitor implements BeforeEachCallback, AfterEachCallback {
  private final List<String> faults = new ArrayList<>();
  private final Browser.NewContextOptions device;
  private Stage stage;
  private Page page;

  private Visitor(Browser.NewContextOptions device) {
    this.device = device;
  }

  static Visitor atDesk() {
    return new Visitor(new Browser.NewContextOptions().setViewportSize(1280, 800));
  }

  static Visitor onPhone() {
    return new Visitor(
        new Browser.NewContextOptions()
            .setViewportSize(360, 740)
            .setHasTouch(true)
            .setIsMobile(true));
  }

  @Override
  public void beforeEach(ExtensionContext test) {
    Optional<Path> chromium = Stage.findChromium();
    if (chromium.isEmpty()) {
      String reason = "there is no Chromium on the PATH, or at -Dhexbridge.browser=FILE.";
      assertFalse(Boolean.getBoolean("hexbridge.programs.required"), reason);
      String message = "Skipped the page's test " + test.getDisplayName() + ": " + reason;
      System.out.println(message);
      abort(message);
    }
    stage =
        test.getRoot()
            .getStore(ExtensionContext.Namespace.GLOBAL)
            .computeIfAbsent(Stage.class, key -> new Stage(chromium.orElseThrow()), Stage.class);
    page = stage.browser.newContext(device).newPage();
    page.onPageError(faults::add);
    page.onConsoleMessage(
        message -> {
          if (message.text().contains("Content Security Policy")) {
            faults.add(message.text());
          }
        });
    page.onRequest(
        request -> {
          if (!request.url().startsWith("http://127.0.0.1:")) {
            faults.add("Loaded " + request.url());
          }
        });
  }

  @Override
  public void afterEach(ExtensionContext test) {
    if (page != null) {
      page.context().close();
    }
    assertEquals(List.of(), faults);
  }

  Stage stage() {
    return stage;
  }

  Page page() {
    return page;
  }

  void open(String fragment) {
    page.navigate(stage.service.url() + "/" + fragment);
  }

  /** Opens the page with an entry that an earlier visit left in the browser. */
  void returnWith(String name, String singleQuotedJson) {
    page.addInitScript(
        "localStorage['hexbridge.%s'] ??= '%s'"
            .formatted(name, singleQuotedJson.replace('\'', '"')));
  }

  /** Opens a game in progress as red, in version 1 of the stored format. */
  void resumeGame(int size, String level, String... moves) {
    returnWith(
        "game",
        "{'version':1,'width':%d,'height':%d,'level':'%s','colour':'red','swapRule':false,'moves':['%s'],'board':[],'winner':'','counted':false}"
            .formatted(size, size, level, String.join("','", moves)));
    open("");
  }

  Locator cell(String name) {
    return page.locator("[data-cell=" + name + "]");
  }

  Locator stones(String colour) {
    return page.locator("[data-cell]." + colour);
  }

  Locator control(AriaRole role, String name) {
    return page.getByRole(
        role, new Page.GetByRoleOptions().setName(Pattern.compile("^\\s*" + name)));
  }

  void press(String button) {
    control(AriaRole.BUTTON, button).click();
  }

  void choose(String option) {
    control(AriaRole.RADIO, option + "\\b").check();
  }

  void switchOn(String name) {
    control(AriaRole.SWITCH, name).check();
  }

  Locator headline() {
    return page.locator(".status h2");
  }

  void awaitTurn() {
    assertThat(headline()).hasText("Your move");
  }

  void expectStone(String cell, String stone) {
    assertThat(cell(cell)).hasAttribute("aria-label", Pattern.compile("^" + cell + ", " + stone));
  }

  void expectText(String text) {
    assertThat(page.locator("main")).containsText(text);
  }

  void paste(String record) {
    page.getByLabel("Paste a record").fill(record);
    press("Review the game");
  }
}
