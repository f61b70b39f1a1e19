// The graded moves: their list, their count, and a sentence on the one that is shown.

/** @import {Colour, Grade} from "../contract.js" */
/** @import {Study} from "./study.js" */
import { html, nothing } from "../lit.js";
import { button, stoneIcon } from "../ui/controls.js";
import { capital, COLOURS, moveName, percent } from "../words.js";

/** @type {Record<Grade, string>} */
export const SIGNS = { good: "", inaccuracy: "?!", mistake: "?", blunder: "??" };

/** @type {[Grade, string][]} */
const FAULTS = [
  ["inaccuracy", "Inaccuracies"],
  ["mistake", "Mistakes"],
  ["blunder", "Blunders"],
];

/** The ply whose row was last scrolled to, so that the visitor's own scrolling is left alone. */
let scrolledTo = "";

/**
 * @param {Study} study
 * @param {Colour} colour
 */
const playerName = (study, colour) => study.record.players[colour] ?? capital(colour);

/** @param {Study} study */
export function gradeSentence(study) {
  const graded = study.grades.get(study.ply);
  if (!graded) {
    return "";
  }
  const { grade, bestMove, move, loss } = graded;
  const best =
    bestMove === move ? "The engine’s choice." : bestMove ? `Best was ${moveName(bestMove)}.` : "";
  if (graded.provenBlunder) {
    return `It turns a proven win into a proven loss. ${best}`;
  }
  if (grade === "good" && move === "resign") {
    return "";
  }
  if (grade === "good") {
    return bestMove === move ? best : "Good.";
  }
  return `${capital(grade)}: it costs ${percent(loss)}. ${best}`;
}

/** @param {Study} study */
export function summaryView(study) {
  const grades = [...study.grades.values()];
  const worst = grades
    .filter(({ grade, move }) => grade !== "good" && move !== "resign")
    .sort((a, b) => b.loss - a.loss)[0];
  /**
   * @param {Colour} colour
   * @param {Grade} grade
   */
  const count = (colour, grade) =>
    grades.filter((move) => move.player === colour && move.grade === grade).length;
  return html`
    <table class="summary">
      <thead>
        <tr>
          <th scope="col"><span class="unseen">Player</span></th>
          ${FAULTS.map(([grade, name]) => html`<th scope="col" class=${grade}>${name}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${COLOURS.map(
          (colour) => html`
            <tr>
              <th scope="row">${stoneIcon(colour)} <bdi>${playerName(study, colour)}</bdi></th>
              ${FAULTS.map(([grade]) => html`<td>${count(colour, grade)}</td>`)}
            </tr>
          `,
        )}
      </tbody>
    </table>
    ${button(
      worst ? `Go to the costliest move, ${worst.ply}. ${moveName(worst.move)}` : "No faults found",
      () => study.goTo(worst?.ply ?? 0),
      { enabled: Boolean(worst) },
    )}
  `;
}

/** @param {Study} study */
export function moveListView(study) {
  if (scrolledTo !== study.link) {
    scrolledTo = study.link;
    requestAnimationFrame(scrollToCurrentMove);
  }
  const tabStop = Math.max(1, study.ply);
  return html`
    <ol class="moves" aria-label="Moves">
      ${study.record.moves.map(({ move, player }, index) => {
        const ply = index + 1;
        const grade = study.grades.get(ply)?.grade;
        return html`
          <li>
            <button
              type="button"
              tabindex=${ply === tabStop ? 0 : -1}
              aria-current=${ply === study.ply && "step"}
              aria-label="${ply}. ${moveName(move)}, ${player}${grade ? `, ${grade}` : ""}"
              data-grade=${grade ?? nothing}
              @click=${() => study.goTo(ply)}
            >
              <small>${ply}</small>${stoneIcon(player)}${moveName(move)}<b class=${grade ?? ""}
                >${grade && SIGNS[grade]}</b
              >
            </button>
          </li>
        `;
      })}
    </ol>
  `;
}

/** scrollIntoView would move the whole page too, and the board out of sight. */
function scrollToCurrentMove() {
  const list = document.querySelector(".moves");
  const current = list?.querySelector('[aria-current="step"]');
  if (list) {
    list.scrollTop =
      current instanceof HTMLElement
        ? current.offsetTop - (list.clientHeight - current.offsetHeight) / 2
        : 0;
  }
}
