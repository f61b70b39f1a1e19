// What should have been played in place of the move that is shown.

/** @import {GameReview} from "./game-review.js" */
import { moveName } from "../format.js";
import { html, nothing } from "../lit.js";
import { revealBoard } from "../ui/focus.js";

const LONGEST_LINE = 8;

/** @param {GameReview} review */
export function betterLine({ shownGrade: graded }) {
  const isFault = graded && graded.grade !== "good" && graded.bestMove !== graded.move;
  return isFault ? graded.bestLine.slice(0, LONGEST_LINE) : [];
}

/**
 * Keeps the whole line as a variation, and shows its first moves.
 *
 * @param {GameReview} review
 * @param {number} [count]
 */
export function enterBetterLine(review, count = 1) {
  const line = betterLine(review);
  review.cursor.goTo(review.cursor.place.ply - 1, line.slice(0, count), line.slice(count));
}

/** @param {GameReview} review */
export function betterLineView(review) {
  const line = betterLine(review);
  return line.length
    ? html`
        <div class="better-line" role="group" aria-label="Better line">
          <span>Better</span>
          ${line.map(
            (move, index) => html`
              <button
                type="button"
                @click=${() => {
                  enterBetterLine(review, index + 1);
                  revealBoard();
                }}
              >
                ${moveName(move)}
              </button>
            `,
          )}
        </div>
      `
    : nothing;
}
