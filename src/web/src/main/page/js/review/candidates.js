// The live analysis of the position that is shown.

/** @import {Mark} from "../board/layers.js" */
/** @import {GameReview} from "./game-review.js" */
import { isCell, isEmpty } from "../board/cells.js";
import { lineMarks } from "../board/layers.js";
import { html, nothing, repeat } from "../lit.js";
import { preferences } from "../preferences.js";
import { redraw } from "../render.js";
import { failureView, thinkingDots } from "../ui/controls.js";
import { revealBoard } from "../ui/focus.js";
import { capital, chanceOf, moveName, opponent, percent, PIE_RULE_REASON } from "../format.js";
import { swapMapMarks, swapMapView } from "./swap-map.js";

const LONGEST_LINE = 8;

/** The candidate under the pointer or the focus, whose line the board shows. */
let pointedAt = "";

/** @param {string} move */
function pointAt(move) {
  pointedAt = move;
  redraw();
}

/**
 * @param {GameReview} review
 * @returns {Mark[]}
 */
export function candidateMarks({ analysis, cursor }) {
  if (!analysis) {
    return [];
  }
  const mover = cursor.situation.position.toMove;
  const line = analysis.candidates
    .find(({ move }) => move === pointedAt)
    ?.pv.slice(0, LONGEST_LINE);
  if (line?.[0] && isCell(line[0])) {
    return lineMarks(line, mover);
  }
  const swapMap = swapMapMarks(analysis);
  if (swapMap.length) {
    return swapMap;
  }
  return (preferences().candidates ? analysis.candidates : []).map(
    ({ move, redWinProbability }, rank) => {
      const chance = percent(chanceOf(mover, redWinProbability));
      return {
        cell: move,
        kind: rank ? "candidate" : "candidate best",
        text: chance.slice(0, -1),
        spoken: `candidate, ${chance}`,
      };
    },
  );
}

/**
 * The square root keeps second choices visible beside a clear favourite.
 *
 * @param {GameReview} review
 */
export function heatMap({ analysis }) {
  const policy = Object.entries((preferences().heatMap && analysis?.policy) || {});
  const most = Math.max(...policy.map(([, share]) => share), Number.MIN_VALUE);
  const shown = policy.filter(([, share]) => share > most / 50);
  return new Map(
    shown.map(([cell, share]) => [cell, Math.round(85 * Math.sqrt(share / most)) / 100]),
  );
}

/** @param {GameReview} review */
export function candidatesView(review) {
  const { analysis, cursor } = review;
  const mover = cursor.situation.position.toMove;
  if (!analysis) {
    pointedAt = "";
  }
  const chance = analysis?.redWinProbability;
  let outlook = "";
  if (analysis?.provenWinner) {
    outlook = `${capital(analysis.provenWinner)} wins, proven`;
  } else if (chance !== undefined) {
    const leader = chance >= 0.5 ? "red" : "blue";
    outlook = `${capital(leader)} ${percent(chanceOf(leader, chance))}`;
  }
  return html`
    <section class="card" aria-labelledby="candidates-title">
      <header>
        <h2 id="candidates-title">Candidates${analysis ? ` for ${mover}` : ""}</h2>
        ${review.analysing.running ? thinkingDots : nothing}
        <b>${outlook}</b>
      </header>
      ${isWonBySwapping(review) ? html`<p class="note">${PIE_RULE_REASON}</p>` : nothing}
      ${failureView(review.analysing)}
      <ul
        class="candidates"
        tabindex="-1"
        aria-labelledby="candidates-title"
        data-focus-holder
        data-focus-home
        @mouseleave=${() => pointAt("")}
      >
        ${
          analysis
            ? repeat(
                analysis.candidates,
                ({ move }) => move,
                ({ move, redWinProbability, pv }) => html`
                  <li>
                    <button
                      type="button"
                      @mousemove=${() => pointedAt !== move && pointAt(move)}
                      @focus=${() => pointAt(move)}
                      @blur=${() => pointAt("")}
                      @click=${() => {
                        cursor.try(move);
                        revealBoard();
                      }}
                    >
                      <b>${moveName(move)}</b>
                      <span>${percent(chanceOf(mover, redWinProbability))}</span>
                      <small>${pv.slice(1, LONGEST_LINE).map(moveName).join(" ")}</small>
                    </button>
                  </li>
                `,
              )
            : html`<li class="note">${whyNone(review)}</li>`
        }
      </ul>
      ${swapMapView(analysis)}
    </section>
  `;
}

/** @param {GameReview} review */
function isWonBySwapping({ analysis, cursor, swapRule }) {
  const { board, toMove, canSwap } = cursor.situation.position;
  const opens = swapRule && isEmpty(board);
  return canSwap
    ? analysis?.provenWinner === toMove
    : opens && analysis?.provenWinner === opponent(toMove);
}

/** @param {GameReview} review */
function whyNone({ cursor, grading }) {
  if (cursor.situation.winner) {
    return "The game is over. Step back to see what else could be played.";
  }
  return grading.running ? "They come as soon as the review is done." : "";
}
