import { learnView } from "./learn/view.js";
import { html, render } from "./lit.js";
import { playPage } from "./play/view.js";
import { prefer, preferences } from "./preferences.js";
import { acceptDroppedFiles } from "./review/opener.js";
import { reviewPage } from "./review/view.js";
import { drawWith, redraw } from "./screen.js";
import { addressView } from "./ui/address.js";
import { button } from "./ui/controls.js";
import { capital } from "./words.js";

/**
 * @typedef {object} Page
 * @property {() => unknown} view
 * @property {() => string} [link] where its tab leads
 * @property {(parameters: URLSearchParams) => void} [enter]
 * @property {() => void} [leave]
 */

/** @type {Map<string, Page>} */
const pages = new Map([
  ["play", playPage],
  ["review", reviewPage],
  ["learn", /** @type {Page} */ ({ view: learnView })],
]);
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
let shown = "";

function followAddress() {
  const [, name = "", query] = /^#(\w*)\??(.*)/.exec(location.hash) ?? [];
  const next = pages.has(name) ? name : "play";
  if (next !== shown) {
    pages.get(shown)?.leave?.();
  }
  scrollTo(0, 0);
  shown = next;
  document.title = `${capital(shown)} Hex · Hexbridge`;
  pages.get(shown)?.enter?.(new URLSearchParams(query));
  redraw();
}

function themeButton() {
  const dark = preferences.theme ? preferences.theme === "dark" : systemIsDark.matches;
  const theme = dark ? "light" : "dark";
  const follows = dark !== systemIsDark.matches;
  return button(`Use the ${theme} theme`, () => prefer({ theme: follows ? "" : theme }), {
    icon: dark ? "sun" : "moon",
    kind: "icon-only",
  });
}

const siteView = () => html`
  <header class="masthead">
    <h1><img src="icon.svg" alt="" width="28" height="28" /><span>Hexbridge</span></h1>
    <nav aria-label="Views">
      ${[...pages].map(
        ([name, page]) => html`
          <a href=${page.link?.() ?? `#${name}`} aria-current=${name === shown && "page"}>
            ${capital(name)}
          </a>
        `,
      )}
    </nav>
    ${themeButton()}
  </header>
  <main tabindex="-1">${pages.get(shown)?.view()}</main>
  <footer>
    ${addressView()}
    <div id="announcements" class="unseen" role="log"></div>
  </footer>
`;

drawWith(() => {
  document.documentElement.dataset.theme = preferences.theme;
  const focused = document.activeElement;
  render(siteView(), document.body);
  if (focused && !focused.isConnected) {
    document.querySelector("main")?.focus({ preventScroll: true });
  }
});
systemIsDark.addEventListener("change", redraw);
addEventListener("storage", redraw);
addEventListener("hashchange", followAddress);
acceptDroppedFiles();
followAddress();
