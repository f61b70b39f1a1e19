/** @import {Colour} from "../api-types.js" */
/** @import {GameSettings} from "../games/game.js" */
/** @import {GameController} from "./game-controller.js" */
import { capital, COLOURS, sizeName } from "../format.js";
import { isUnderWay, opponentName, settingsOf } from "../games/game.js";
import { html, nothing } from "../lit.js";
import { announce, redraw } from "../render.js";
import { button, choice, stoneIcon, toggle } from "../ui/controls.js";
import { focusBoard } from "../ui/focus.js";
import { SizePicker } from "../ui/size-picker.js";
import { levelPicker } from "./level-picker.js";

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
  const { game, colour } = controller;
  const side = game.twoPlayers ? "Red begins" : `You are ${colour}`;
  announce(`New game on ${sizeName(game)}. ${opponentName(game)}. ${side}.`);
}

/**
 * @param {GameController} controller
 * @param {Partial<GameSettings>} [changes]
 */
export function startGame(controller, changes) {
  Object.assign(waiting, changes);
  redraw();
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
    <section class="card settings" aria-labelledby="settings-title">
      <header>
        <h2 id="settings-title">Game</h2>
        ${choice(
          "Players",
          [
            [false, "One player"],
            [true, "Two players"],
          ],
          settings.twoPlayers,
          (twoPlayers) => change({ twoPlayers }),
        )}
      </header>
      ${settings.twoPlayers ? nothing : levelPicker(settings.level, (level) => change({ level }))}
      ${sizePicker.view("Size", settings, change)}
      ${settings.twoPlayers ? nothing : colourPicker(settings.colour, (colour) => change({ colour }))}
      ${toggle(html`Pie rule <small>move 2 may swap</small>`, settings.swapRule, (swapRule) => change({ swapRule }))}
      ${button("New game", () => startGame(controller), { kind: "primary" })}
      ${differs ? html`<p class="note">Your choices apply to the next game. This one stays in My games.</p>` : nothing}
    </section>
  `;
}

/**
 * @param {Colour} chosen
 * @param {(colour: Colour) => void} change
 */
const colourPicker = (chosen, change) =>
  choice(
    "Your colour",
    COLOURS.map((colour, turn) => [
      colour,
      html`${stoneIcon(colour)} ${capital(colour)}, ${turn ? "second" : "first"}`,
    ]),
    chosen,
    change,
  );
