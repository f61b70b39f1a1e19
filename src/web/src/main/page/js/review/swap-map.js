// Red's chances after each first move, which the analysis of an empty board gives.

/** @import {Analysis} from "../api-types.js" */
/** @import {Mark} from "../board/layers.js" */
import { percent } from "../format.js";
import { html, nothing } from "../lit.js";
import { prefer, preferences } from "../preferences.js";
import { toggle } from "../ui/controls.js";

/** How far from even a first move is still drawn as fair, and from where as decisive. */
const [FAIR, DECISIVE] = [0.1, 0.3];
const FAIREST_NAMED = 4;

/** @param {Analysis} analysis */
const firstMoves = ({ swapMap }) =>
  Object.entries(swapMap ?? {}).map(([cell, { redWinProbability: chance }]) => ({
    cell,
    chance,
    lead: Math.abs(chance - 0.5),
  }));

/**
 * @param {Analysis} analysis
 * @returns {Mark[]}
 */
export const swapMapMarks = (analysis) =>
  (preferences().swapMap ? firstMoves(analysis) : []).map(({ cell, chance, lead }) => {
    const side = `${chance > 0.5 ? "red" : "blue"} ${lead > DECISIVE ? "decisive" : ""}`;
    return {
      cell,
      kind: `first-move ${lead > FAIR ? side : "fair"}`,
      text: percent(chance).slice(0, -1),
      spoken: `red’s chance ${percent(chance)}`,
    };
  });

/** @param {Analysis | null} analysis */
export function swapMapView(analysis) {
  if (!analysis?.swapMap) {
    return nothing;
  }
  const fairest = firstMoves(analysis)
    .filter(({ lead }) => lead <= DECISIVE)
    .sort((a, b) => a.lead - b.lead)
    .slice(0, FAIREST_NAMED)
    .map(({ cell, chance }) => `${cell}\u00a0${percent(chance)}`);
  return html`
    ${toggle("Swap map", preferences().swapMap, (swapMap) => prefer({ swapMap }))}
    <p class="note">
      Red’s chances after each first move, if it is not swapped. Swap a move over 50%.
      ${fairest.length ? `Fairest: ${fairest.join(", ")}.` : ""}
    </p>
  `;
}
