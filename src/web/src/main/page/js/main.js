import { explanationOf } from "./explain/explainer.js";
import { migrateSingleGame } from "./games/store.js";
import { gamesPage } from "./games/view.js";
import { learnPage } from "./learn/view.js";
import { html, nothing, render } from "./lit.js";
import { playPage } from "./play/view.js";
import { defencePage } from "./playout/defence.js";
import { prefer, preferences } from "./preferences.js";
import { puzzlesPage } from "./puzzles/view.js";
import { drawWith, redraw } from "./render.js";
import { acceptDroppedFiles } from "./review/import.js";
import { reviewPage } from "./review/view.js";
import { hasUnsavedData, onOutsideChange } from "./storage.js";
import { addressView } from "./ui/address.js";
import { button } from "./ui/controls.js";
import { ignoreDoublePresses } from "./ui/double-press.js";
import { drawKeepingFocus } from "./ui/focus.js";
import { watchMedia } from "./ui/viewport.js";

/**
 * @typedef {object} Page
 * @property {string} title
 * @property {() => unknown} view
 * @property {boolean} [hasNoTab]
 * @property {() => string} [link] where its tab leads
 * @property {(parameters: URLSearchParams) => void} [enter]
 * @property {() => void} [leave]
 * @property {() => void} [refresh] called when another tab may have changed what is stored
 */

/** @type {Map<string, Page>} */
const pages = new Map(
  Object.entries({
    play: playPage,
    review: reviewPage,
    puzzles: puzzlesPage,
    games: gamesPage,
    learn: learnPage,
    defence: defencePage,
  }),
);
const systemIsDark = watchMedia("(prefers-color-scheme: dark)");
let shown = "";

function followAddress() {
  const [, name = "", query] = /^#(\w*)\??(.*)/.exec(location.hash) ?? [];
  const next = pages.has(name) ? name : "play";
  if (next !== shown) {
    pages.get(shown)?.leave?.();
  }
  explanationOf(null);
  scrollTo(0, 0);
  shown = next;
  document.title = `${pages.get(shown)?.title} · Hexbridge`;
  pages.get(shown)?.enter?.(new URLSearchParams(query));
  redraw();
}

function themeButton() {
  const chosen = preferences().theme;
  const dark = chosen ? chosen === "dark" : systemIsDark.matches;
  const theme = dark ? "light" : "dark";
  const follows = dark !== systemIsDark.matches;
  return button(`Use the ${theme} theme`, () => prefer({ theme: follows ? "" : theme }), {
    icon: dark ? "sun" : "moon",
    kind: "icon-only",
    repeats: true,
  });
}

const unsavedWarning = html`
  <p class="warning" role="alert">
    This browser is not storing your changes, so they last only until this tab closes. You can
    download a game from My games.
  </p>
`;

const siteView = () => html`
  <header class="site-header">
    <h1><img src="icon.svg" alt="" width="28" height="28" /><span>Hexbridge</span></h1>
    <nav aria-label="Views">
      ${[...pages]
        .filter(([, page]) => !page.hasNoTab)
        .map(
          ([name, page]) => html`
            <a href=${page.link?.() ?? `#${name}`} aria-current=${name === shown && "page"}>
              ${page.title}
            </a>
          `,
        )}
    </nav>
    ${themeButton()}
  </header>
  <main tabindex="-1">
    ${hasUnsavedData() ? unsavedWarning : nothing} ${pages.get(shown)?.view()}
  </main>
  <footer>
    ${addressView()}
    <div id="announcements" class="visually-hidden" role="log"></div>
  </footer>
`;

migrateSingleGame();
drawWith(() => {
  document.documentElement.dataset.theme = preferences().theme;
  drawKeepingFocus(() => render(siteView(), document.body));
});
onOutsideChange(() => {
  pages.get(shown)?.refresh?.();
  redraw();
});
addEventListener("hashchange", followAddress);
ignoreDoublePresses();
acceptDroppedFiles();
followAddress();
