/** @import {GameSettings} from "../games/game.js" */
/** @import {GameController} from "./game-controller.js" */
import { capital, COLOURS, LEVELS, sizeName } from "../format.js";
import { isUnderWay, settingsOf } from "../games/game.js";
import { html, nothing } from "../lit.js";
import { announce, redraw } from "../render.js";
import { button, choice, stoneIcon, toggle } from "../ui/controls.js";
import { focusBoard } from "../ui/focus.js";
import { SizePicker } from "../ui/size-picker.js";

const sizePicker = new SizePicker();

/**
 * Choices that wait for the next game, so that a stray click interrupts none.
 *
 * @type {Partial<GameSettings>}
 */
let waiting = {};

/** @param {GameController} controller */
const nextSettings = ({ game }) => settingsOf({ ...game, ...waiting });

/** @param {GameController} controller */
function applySettings(controller) {
  controller.start(nextSettings(controller));
  waiting = {};
  announce(`New game on ${sizeName(controller.game)}. You are ${controller.colour}.`);
}

/** @param {GameController} controller */
export function startGame(controller) {
  if (sizePicker.validate()) {
    applySettings(controller);
    focusBoard();
  }
}

/** @param {GameController} controller */
export function settingsView(controller) {
  const settings = nextSettings(controller);
  const differs = JSON.stringify(settings) !== JSON.stringify(settingsOf(controller.game));
  /** @param {Partial<GameSettings>} changes */
  const change = (changes) => {
    Object.assign(waiting, changes);
    controller.refresh();
    if (!isUnderWay(controller.game)) {
      applySettings(controller);
    }
    redraw();
  };
  return html`
    <section class="card" aria-labelledby="settings-title">
      <h2 id="settings-title">Game</h2>
      ${choice(
        "Level",
        LEVELS.map((level) => [level, capital(level)]),
        settings.level,
        (level) => change({ level }),
      )}
      ${sizePicker.view("Size", settings, change)}
      ${choice(
        "Your colour",
        COLOURS.map((colour, turn) => [
          colour,
          html`${stoneIcon(colour)} ${capital(colour)}, ${turn ? "second" : "first"}`,
        ]),
        settings.colour,
        (colour) => change({ colour }),
      )}
      ${toggle(html`Pie rule <small>move 2 may swap</small>`, settings.swapRule, (swapRule) => change({ swapRule }))}
      ${button("New game", () => startGame(controller), { kind: "primary" })}
      ${differs ? html`<p class="note">Your choices apply to the next game. This one stays in My games.</p>` : nothing}
    </section>
  `;
}
