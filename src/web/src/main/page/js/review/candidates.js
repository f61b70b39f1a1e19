// The live analysis of the position that is shown.

/** @import {Mark} from "../board/layers.js" */
/** @import {Study} from "./study.js" */
import { isCell } from "../board/cells.js";
import { html, nothing } from "../lit.js";
import { preferences } from "../preferences.js";
import { redraw } from "../screen.js";
import { failureView, thinkingDots } from "../ui/controls.js";
import { capital, chanceOf, moveName, opponent, percent } from "../words.js";

const LONGEST_LINE = 8;

/** The candidate under the pointer, whose line the board shows. */
let pointedAt = "";

/** @param {string} move */
function pointAt(move) {
  pointedAt = move;
  redraw();
}

/**
 * @param {Study} study
 * @returns {Mark[]}
 */
export function candidateMarks({ analysis, situation }) {
  if (!analysis || !situation) {
    return [];
  }
  const mover = situation.position.toMove;
  const line = analysis.candidates
    .find(({ move }) => move === pointedAt)
    ?.pv.slice(0, LONGEST_LINE);
  if (line?.every(isCell)) {
    return line.map((cell, index) => ({
      cell,
      kind: `ghost ${index % 2 ? opponent(mover) : mover}`,
      text: `${index + 1}`,
    }));
  }
  return (preferences.candidates ? analysis.candidates : []).map(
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
 * @param {Study} study
 */
export function heatMap({ analysis }) {
  const policy = Object.entries((preferences.heatMap && analysis?.policy) || {});
  const most = Math.max(...policy.map(([, share]) => share), Number.MIN_VALUE);
  const shown = policy.filter(([, share]) => share > most / 50);
  return new Map(
    shown.map(([cell, share]) => [cell, Math.round(85 * Math.sqrt(share / most)) / 100]),
  );
}

/** @param {Study} study */
export function candidatesView(study) {
  const { analysis, situation } = study;
  const mover = situation?.position.toMove ?? "red";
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
        ${study.analysing.running ? thinkingDots : nothing}
        <b>${outlook}</b>
      </header>
      ${failureView(study.analysing)}
      <ul class="candidates" @mouseleave=${() => pointAt("")}>
        ${
          analysis?.candidates.map(
            ({ move, redWinProbability, pv }) => html`
              <li>
                <button
                  type="button"
                  @mousemove=${() => pointedAt !== move && pointAt(move)}
                  @click=${() => {
                    pointAt("");
                    study.try(move);
                  }}
                >
                  <b>${moveName(move)}</b>
                  <span>${percent(chanceOf(mover, redWinProbability))}</span>
                  <small>${pv.slice(1, LONGEST_LINE).map(moveName).join(" ")}</small>
                </button>
              </li>
            `,
          ) ?? html`<li class="note">${whyNone(study)}</li>`
        }
      </ul>
    </section>
  `;
}

/** @param {Study} study */
function whyNone({ situation, grading }) {
  if (situation?.winner) {
    return "The game is over. Step back to see what else could be played.";
  }
  return grading.running ? "They come as soon as the review is done." : "";
}
