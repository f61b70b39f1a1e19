// Games won and lost. They are read anew each time, since another tab may have added to them.

/** @import {Level} from "../contract.js" */
import { html } from "../lit.js";
import { redraw } from "../screen.js";
import { load, save } from "../storage.js";
import { button } from "../ui/controls.js";
import { capital, LEVELS } from "../words.js";

/** @type {Record<"won" | "lost", Partial<Record<Level, number>>>} */
const NO_GAMES = { won: {}, lost: {} };

/**
 * What a reset took away, until the next game ends.
 *
 * @type {typeof NO_GAMES | null}
 */
let beforeReset = null;

/**
 * @param {Level} level
 * @param {"won" | "lost"} outcome
 */
export function countGame(level, outcome) {
  const score = load("score", NO_GAMES);
  const count = (Number(score[outcome][level]) || 0) + 1;
  save("score", { ...score, [outcome]: { ...score[outcome], [level]: count } });
  beforeReset = null;
}

function resetOrRestore() {
  const score = load("score", NO_GAMES);
  save("score", beforeReset ?? NO_GAMES);
  beforeReset = beforeReset ? null : score;
  redraw();
}

export function scoreView() {
  const { won, lost } = load("score", NO_GAMES);
  const played = LEVELS.some((level) => won[level] || lost[level]);
  return html`
    <section class="score" aria-labelledby="score-title">
      <h2 id="score-title">Your results</h2>
      <dl>
        ${LEVELS.map(
          (level) => html`
            <div data-level=${level}>
              <dt>${capital(level)}</dt>
              <dd><b>${won[level] ?? 0}</b> won <b>${lost[level] ?? 0}</b> lost</dd>
            </div>
          `,
        )}
      </dl>
      ${button(beforeReset ? "Restore" : "Reset", resetOrRestore, {
        kind: "quiet",
        enabled: played || beforeReset !== null,
      })}
    </section>
  `;
}
