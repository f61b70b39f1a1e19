package dev.hexbridge.service.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * A new tab in a browser that has nothing stored. Each test also fails on an uncaught error, a
 * breach of the Content-Security-Policy, or a request to another host.
 */
final class PageDriver implements BeforeEachCallback, AfterEachCallback {
  private final BrowserKind browser;
  private final Device device;
  private final boolean sharesProfile;
  private final List<Page> tabs = new ArrayList<>();
  private List<String> faults = new ArrayList<>();
  private PageEnvironment environment;
  private Page page;

  private PageDriver(BrowserKind browser, Device device, boolean sharesProfile) {
    this.browser = browser;
    this.device = device;
    this.sharesProfile = sharesProfile;
  }

  static PageDriver onDesktop() {
    return new PageDriver(BrowserKind.CHROMIUM, Device.DESKTOP, true);
  }

  static PageDriver onPhone() {
    return new PageDriver(BrowserKind.CHROMIUM, Device.PHONE, true);
  }

  /** For a test that needs an empty cache, or that sets the clock, which a profile keeps. */
  static PageDriver inNewProfile(BrowserKind browser) {
    return new PageDriver(browser, Device.DESKTOP, false);
  }

  @Override
  public void beforeEach(ExtensionContext test) {
    Path program = browser.require(test.getDisplayName());
    environment =
        test.getRoot()
            .getStore(ExtensionContext.Namespace.GLOBAL)
            .computeIfAbsent(
                PageEnvironment.class, key -> new PageEnvironment(), PageEnvironment.class);
    Browser running = environment.browser(browser, program);
    openTab(
        sharesProfile
            ? environment.emptiedProfile(running, device)
            : running.newContext(device.options()));
  }

  /** Returns another tab of the same profile. */
  PageDriver newTab() {
    PageDriver tab = new PageDriver(browser, device, sharesProfile);
    tab.environment = environment;
    tab.faults = faults;
    tab.openTab(page.context());
    tabs.add(tab.page);
    return tab;
  }

  private void openTab(BrowserContext profile) {
    page = profile.newPage();
    tabs.add(page);
    page.onPageError(faults::add);
    page.onConsoleMessage(message -> {
      if (message.text().matches("(?s).*Content.Security.Policy.*")) {
        faults.add(message.text());
      }
    });
    page.onRequest(request -> {
      if (!request.url().startsWith("http://127.0.0.1:")) {
        faults.add("Loaded " + request.url());
      }
    });
  }

  @Override
  public void afterEach(ExtensionContext test) {
    tabs.forEach(Page::close);
    if (page != null && !sharesProfile) {
      page.context().close();
    }
    assertEquals(List.of(), faults);
  }

  PageEnvironment environment() {
    return environment;
  }

  Page page() {
    return page;
  }

  void open(String fragment) {
    page.navigate(environment.service.url() + "/" + fragment);
  }

  /** Opens a list of moves for review, and waits for its board. */
  void review(int size, String moves) {
    open("#review?v=2&size=%dx%d&game=%s".formatted(size, size, moves));
    assertThat(page.locator(".stepper")).isVisible();
  }

  /** Opens a view of a bare position, given as rows with commas between them. */
  void openPosition(String view, String toMove, String rows) {
    open("#%s?v=2&toMove=%s&setup=%s".formatted(view, toMove, rows));
  }

  void awaitGrades() {
    assertThat(page.locator(".card[aria-busy=false] .summary")).isVisible();
  }

  /** Has the next page find an entry that an earlier visit left in the browser. */
  void store(String name, String singleQuotedJson) {
    page.addInitScript(
        """
        if (!sessionStorage['%1$s']) {
          sessionStorage['%1$s'] = localStorage['hexbridge.%1$s'] = '%2$s';
        }
        """
            .formatted(name, singleQuotedJson.replace('\'', '"')));
  }

  /** Has the next page find a current game, with defaults for the fields that are not given. */
  void storeGame(String singleQuotedFields) {
    store("current", "{'version':1,'id':'1'}");
    store("games.1", "{'version':1," + singleQuotedFields + "}");
  }

  /** Opens a game in progress as red. */
  void resumeGame(int size, String level, String... moves) {
    storeGame(
        "'width':%d,'height':%d,'level':'%s','colour':'red','moves':['%s']"
            .formatted(size, size, level, String.join("','", moves)));
    open("");
    assertThat(stones("red").first()).isVisible();
  }

  /** Holds back the calls to an endpoint, and returns them as they come. */
  List<Route> hold(String endpoint) {
    List<Route> held = new ArrayList<>();
    page.route("**/" + endpoint, held::add);
    return held;
  }

  /** Lets a call go on with one more field in its JSON. */
  static void resumeWith(Route route, String field) {
    String body = "{" + field + "," + route.request().postData().substring(1);
    route.resume(new Route.ResumeOptions().setPostData(body));
  }

  /** Lets a search go on with too few nodes for a proof. */
  static void starve(Route route) {
    resumeWith(route, "\"maxNodes\":1");
  }

  void goOffline() {
    page.route("**/*", Route::abort);
  }

  void goOnline() {
    page.unrouteAll();
  }

  Locator cell(String name) {
    return page.locator("[data-cell=" + name + "]");
  }

  Locator stones(String colour) {
    return page.locator("[data-cell]." + colour);
  }

  Locator marks(String kind) {
    return page.locator(".board .mark." + kind);
  }

  Locator control(AriaRole role, String name) {
    return page.getByRole(
        role, new Page.GetByRoleOptions().setName(Pattern.compile("^\\s*" + name)));
  }

  Locator button(String name) {
    return control(AriaRole.BUTTON, name);
  }

  void press(String button) {
    button(button).click();
  }

  /** Makes the next press a new one, even on the same spot. A key does that without a wait. */
  void separatePresses() {
    page.keyboard().press("Shift");
  }

  void follow(String link) {
    control(AriaRole.LINK, link).first().click();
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

  Locator score(String level) {
    return page.locator("[data-level='" + level + "'] dd");
  }

  /** Returns the titles of the rows in My games. */
  Locator listedGames() {
    return page.locator(".games h3");
  }

  void awaitTurn() {
    assertThat(headline()).hasText("Your move");
  }

  /** Plays the first empty cell at each turn. */
  void playToTheEnd() {
    while (headline().innerText().equals("Your move")) {
      stones("empty").first().click();
      assertThat(headline()).hasText(Pattern.compile("Your move|win"));
    }
  }

  /** Plays against the solver, and waits for its answer. */
  void playOut(String move) {
    separatePresses();
    cell(move).click();
    expectStone(move, "(red|blue)");
  }

  /** Plays the moves that the solver shows, until the visitor's chain is complete. */
  void winAsShown() {
    while (!headline().innerText().equals("You win")) {
      separatePresses();
      press("Show me");
      assertThat(headline()).hasText(Pattern.compile("^\\w\\d+ wins$"));
      playOut(headline().innerText().replace(" wins", ""));
    }
  }

  void expectStone(String cell, String stone) {
    assertThat(cell(cell)).hasAttribute("aria-label", Pattern.compile("^" + cell + ", " + stone));
  }

  void expectText(String text) {
    assertThat(page.locator("main")).containsText(text);
  }

  void expectNoText(String text) {
    assertThat(page.locator("main")).not().containsText(text);
  }

  void paste(String record) {
    page.getByLabel("Paste a record").fill(record);
    press("Review the game");
  }

  String download(Locator button) throws IOException {
    try (InputStream file = page.waitForDownload(button::click).createReadStream()) {
      return new String(file.readAllBytes(), UTF_8);
    }
  }
}
