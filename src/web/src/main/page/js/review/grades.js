// The graded moves: their count for each player, and a sentence on the one that is shown.

/** @import {Colour, Grade, GradedMove} from "../api-types.js" */
/** @import {GameReview} from "./game-review.js" */
import { capital, COLOURS, counted, isConcession, moveName, percent } from "../format.js";
import { html, nothing } from "../lit.js";
import { button, stoneIcon } from "../ui/controls.js";
import { revealBoard } from "../ui/focus.js";
import { nameOf, personAt } from "./players.js";

/** @type {Record<Grade, string>} */
export const SIGNS = { good: "", inaccuracy: "?!", mistake: "?", blunder: "??" };

/** @type {[Grade, string][]} */
const FAULTS = [
  ["inaccuracy", "inaccuracies"],
  ["mistake", "mistakes"],
  ["blunder", "blunders"],
];

/** @param {GradedMove} graded */
export function gradeSentence({ grade, bestMove, move, loss, provenBlunder }) {
  if (grade === "good") {
    return isConcession(move) ? "" : bestMove === move ? "The engine’s choice." : "Good.";
  }
  const best = bestMove && bestMove !== move ? ` Best was ${moveName(bestMove)}.` : "";
  return provenBlunder
    ? `It turns a proven win into a proven loss.${best}`
    : `${capital(grade)}: it costs ${percent(loss)}.${best}`;
}

/** @param {GameReview} review */
export function summaryView(review) {
  const { record } = review;
  const faults = [...review.grades.values()].filter(({ grade }) => grade !== "good");
  /** @param {Colour} person */
  const personView = (person) => {
    const own = faults.filter(({ player, ply }) => personAt(record, player, ply) === person);
    return html`
      <div>
        <dt>${stoneIcon(person)} <bdi>${nameOf(record, person) ?? capital(person)}</bdi></dt>
        ${FAULTS.map(([grade, plural]) => {
          const count = own.filter((fault) => fault.grade === grade).length;
          return html`<dd class=${count ? grade : "none"}>${counted(count, grade, plural)}</dd>`;
        })}
      </div>
    `;
  };
  return html`
    ${review.grades.size ? html`<dl class="summary">${COLOURS.map(personView)}</dl>` : nothing}
    ${conclusionView(review, faults)}
  `;
}

/**
 * @param {GameReview} review
 * @param {GradedMove[]} faults
 */
function conclusionView({ record, grades, isGraded, cursor }, faults) {
  const [worst] = faults.toSorted((a, b) => b.loss - a.loss);
  const missing = record.moves.filter(
    ({ move }, index) => !isConcession(move) && !grades.has(index + 1),
  ).length;
  const goToWorst = () => {
    cursor.goTo(worst?.ply ?? 0);
    revealBoard();
  };
  const isClean = isGraded && !worst && !missing;
  return html`
    ${worst ? button(`Go to the costliest move, ${worst.ply}. ${moveName(worst.move)}`, goToWorst) : nothing}
    ${isClean ? html`<p class="note">No faults found.</p>` : nothing}
    ${isGraded && missing ? html`<p class="note">Time ran out with ${counted(missing, "move")} not graded.</p>` : nothing}
  `;
}
