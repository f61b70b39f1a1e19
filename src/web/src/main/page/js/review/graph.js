// Red's chance through the game. A slider lies unseen on top, for mouse, touch and keyboard alike.

/** @import {GameReview} from "./game-review.js" */
import { html, live, svg } from "../lit.js";
import { inputOf } from "../ui/controls.js";
import { percent } from "../format.js";

/** @param {GameReview} review */
export function graphView(review) {
  const { plies } = review.record;
  const shown = review.cursor.place.ply;
  const graded = [...review.grades.values()].sort((a, b) => a.ply - b.ply);
  const points = graded.map(({ ply, redWinProbability }) => ({ x: ply, y: 1 - redWinProbability }));
  if (points[0]?.x === 1) {
    points.unshift({ x: 0, y: 1 - review.startRedWinProbability });
  }
  const curve = points.map(({ x, y }) => `${x},${y}`).join(" ");
  /** @param {(y: number, middle: number) => number} clamp */
  const area = (clamp) => {
    const outline = points.flatMap(({ x, y }, index) => {
      const { x: lastX, y: lastY } = points[index - 1] ?? { x, y };
      const crosses = (lastY - 0.5) * (y - 0.5) < 0;
      const crossing = `${lastX + ((x - lastX) * (0.5 - lastY)) / (y - lastY)},0.5`;
      return [...(crosses ? [crossing] : []), `${x},${clamp(y, 0.5)}`];
    });
    return [`${points[0]?.x ?? 0},0.5`, ...outline, `${points.at(-1)?.x ?? 0},0.5`].join(" ");
  };
  const chance = review.grades.get(shown)?.redWinProbability;
  return html`
    <div class="graph">
      <svg viewBox="0 -0.05 ${plies} 1.1" preserveAspectRatio="none" aria-hidden="true">
        <polygon class="red" points=${area(Math.min)} />
        <polygon class="blue" points=${area(Math.max)} />
        <path class="middle" d="M0 0.5H${plies}" />
        <polyline class="curve" points=${curve} />
        <path class="cursor" d="M${shown} -0.05v1.1" />
        ${graded
          .filter(({ grade }) => grade === "mistake" || grade === "blunder")
          .map(
            ({ ply, redWinProbability, grade }) =>
              svg`<path class="fault ${grade}" d="M${ply} ${1 - redWinProbability}h0" />`,
          )}
      </svg>
      <small aria-hidden="true">Red leads</small>
      <small aria-hidden="true">Blue leads</small>
      <input
        type="range"
        max=${plies}
        .value=${live(`${review.cursor.target.ply}`)}
        aria-label="Win probability by move"
        aria-valuetext="Move ${shown}${chance === undefined ? "" : `, red ${percent(chance)}`}"
        @input=${(/** @type {Event} */ event) => review.cursor.goTo(inputOf(event).valueAsNumber)}
      />
    </div>
  `;
}
