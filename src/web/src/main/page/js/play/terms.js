/** @import {Game, Terms} from "./game.js" */
import { html, nothing } from "../lit.js";
import { announce, redraw } from "../screen.js";
import { button, choice, stoneIcon, toggle } from "../ui/controls.js";
import { SizePicker } from "../ui/size-picker.js";
import { capital, COLOURS, LEVELS, sizeName } from "../words.js";

const sizePicker = new SizePicker();

/**
 * Choices that wait for the next game, so that a stray click ends none.
 *
 * @type {Partial<Terms>}
 */
let waiting = {};

/**
 * @param {Game} game
 * @param {Partial<Terms>} [changes]
 */
export function startGame(game, changes) {
  game.start({ ...game.terms, ...waiting, ...changes });
  waiting = {};
  announce(`New game on ${sizeName(game.terms)}. You are ${game.colour}.`);
}

/** @param {Game} game */
export function termsView(game) {
  const terms = { ...game.terms, ...waiting };
  const differs = JSON.stringify(terms) !== JSON.stringify(game.terms);
  /** @param {Partial<Terms>} changes */
  const change = (changes) => {
    if (game.visitorsPlies.length === 0) {
      startGame(game, changes);
    } else {
      Object.assign(waiting, changes);
      redraw();
    }
  };
  return html`
    <section class="card terms" aria-labelledby="terms-title">
      <h2 id="terms-title">Game</h2>
      ${choice(
        "Level",
        LEVELS.map((level) => [level, capital(level)]),
        terms.level,
        (level) => change({ level }),
      )}
      ${sizePicker.view("Size", terms, change)}
      ${choice(
        "Your colour",
        COLOURS.map((colour, turn) => [
          colour,
          html`${stoneIcon(colour)} ${capital(colour)}, ${turn ? "second" : "first"}`,
        ]),
        terms.colour,
        (colour) => change({ colour }),
      )}
      ${toggle(html`Pie rule <small>move 2 may swap</small>`, terms.swapRule, (swapRule) => change({ swapRule }))}
      ${button(
        "New game",
        () => {
          startGame(game);
          scrollTo(0, 0);
        },
        { kind: "primary" },
      )}
      ${differs ? html`<p class="note">Your choices apply to the next game.</p>` : nothing}
    </section>
  `;
}
