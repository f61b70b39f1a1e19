// Games won and lost. They are read anew each time, since another tab may have added to them.

/** @import {Level} from "../api-types.js" */
/** @import {Outcome} from "../games/game.js" */
import { levelName, LEVELS } from "../levels.js";
import { html, nothing } from "../lit.js";
import { redraw } from "../render.js";
import { read, update, withDefaults } from "../storage.js";
import { button } from "../ui/controls.js";
import { endRun, extendRun } from "./run.js";

/** @typedef {Record<Outcome, Record<string, number>>} Score counts by level */

/** @type {Score} */
const NO_GAMES = { won: {}, lost: {} };
const OUTCOMES = /** @type {const} */ (["won", "lost"]);

/** What resets in this tab took away. */
let taken = NO_GAMES;

const storedScore = () => withDefaults(read("score"), NO_GAMES);

/**
 * @param {Score} one
 * @param {Score} other
 */
function sum(one, other) {
  const total = structuredClone(one);
  for (const outcome of OUTCOMES) {
    for (const [level, count] of Object.entries(other[outcome])) {
      total[outcome][level] = (Number(total[outcome][level]) || 0) + count;
    }
  }
  return total;
}

/**
 * @param {Level} level
 * @param {Outcome} outcome
 */
export function countGame(level, outcome) {
  update("score", sum(storedScore(), { ...NO_GAMES, [outcome]: { [level]: 1 } }));
  extendRun(level, outcome);
}

function reset() {
  taken = sum(taken, storedScore());
  update("score", NO_GAMES);
  endRun();
  redraw();
}

/** Adds back what was taken, since games may have ended meanwhile. */
function restore() {
  update("score", sum(storedScore(), taken));
  taken = NO_GAMES;
  redraw();
}

/** @param {Level} current listed even before its first result */
export function scoreView(current) {
  const { won, lost } = storedScore();
  const played = LEVELS.filter((level) => won[level] || lost[level]);
  const listed = LEVELS.filter((level) => level === current || played.includes(level));
  return html`
    <section class="score" aria-labelledby="score-title">
      <h2 id="score-title">Your results</h2>
      <dl>
        ${listed.map(
          (level) => html`
            <div data-level=${level}>
              <dt>${levelName(level)}</dt>
              <dd><b>${won[level] ?? 0}</b>&nbsp;won <b>${lost[level] ?? 0}</b>&nbsp;lost</dd>
            </div>
          `,
        )}
      </dl>
      <div>
        ${taken === NO_GAMES ? nothing : button("Restore", restore, { kind: "quiet" })}
        ${button("Reset", reset, { kind: "quiet", enabled: played.length > 0 })}
      </div>
    </section>
  `;
}
