// A game under review: the board, and the cards around it.

/** @import {Mark} from "../board/layers.js" */
/** @import {Study} from "./study.js" */
import { boardView } from "../board/board.js";
import { cellShowing, isCell, stoneAt } from "../board/cells.js";
import { pathOverlays, pathSwitches } from "../board/paths.js";
import { html, nothing } from "../lit.js";
import { prefer, preferences } from "../preferences.js";
import { button, failureView, stoneIcon, toggle } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { capital, moveName, moveSentence, sizeName, swapOn } from "../words.js";
import { candidateMarks, candidatesView, heatMap } from "./candidates.js";
import { gradeSentence, moveListView, SIGNS, summaryView } from "./grades.js";
import { graphView } from "./graph.js";
import { linkTo } from "./link.js";
import { shortestText } from "./records.js";
import { sharing, sharingView } from "./sharing.js";

/**
 * @param {Study} study
 * @param {{startSetup: () => void, judgeBy: (swapRule: boolean) => void}} actions
 */
export function deskView(study, { startSetup, judgeBy }) {
  const { situation, shown, record, ply, tried } = study;
  const paths = pathOverlays(situation);
  const picture = {
    board: shown.board,
    last: cellShowing(
      shown.board,
      shown.line.findLast((move) => move !== "resign"),
    ),
    chain: situation?.winningPath,
    lines: paths.lines,
    marks: [...paths.marks, ...moveMarks(study), ...candidateMarks(study)],
    heat: heatMap(study),
  };
  const mover = situation && !situation.winner ? situation.position.toMove : null;
  const comment = tried.length ? null : ply ? record.moves[ply - 1]?.comment : record.comment;
  return html`
    <div class="desk review">
      <section class="stage" aria-label="The game under review">
        ${statusView(study)} ${boardView(picture, mover, (cell) => study.try(cell))}
        ${failureView(study.stepping)} ${stepperView(study, startSetup)}
        ${comment ? html`<p class="comment" dir="auto">${comment}</p>` : nothing}
      </section>
      <div class="side">${record.plies ? gameView(study) : nothing} ${candidatesView(study)}</div>
      <div class="below">${displayView(study, judgeBy)} ${sharingView(study)}</div>
    </div>
  `;
}

/**
 * Move numbers, the last move's grade, and the move that was better.
 *
 * @param {Study} study
 * @returns {Mark[]}
 */
function moveMarks({ shown, situation, grades, ply, tried }) {
  const { board, line } = shown;
  const graded = situation && !tried.length ? grades.get(ply) : undefined;
  const fault = graded?.grade === "good" ? undefined : graded;
  const faultCell = cellShowing(board, fault?.move);
  /** @type {Mark[]} */
  const marks = (preferences.numbers ? line : [])
    .map((cell, index) => ({ cell, kind: `number ${stoneAt(board, cell)}`, text: `${index + 1}` }))
    .filter(
      ({ cell }, index) =>
        isCell(cell) && stoneAt(board, cell) && line[index + 1] !== "swap-pieces",
    );
  if (fault && faultCell) {
    marks.push({
      cell: faultCell,
      kind: `grade ${fault.grade}`,
      text: SIGNS[fault.grade],
      spoken: fault.grade,
    });
  }
  if (fault?.bestMove) {
    marks.push({ cell: fault.bestMove, kind: "better", spoken: "was the best move" });
  }
  return marks;
}

/** @param {Study} study */
function statusView(study) {
  const { record, ply, tried, situation } = study;
  const played = record.moves[ply - 1];
  const turn = situation?.winner
    ? `${capital(situation.winner)} has won.`
    : situation && `${capital(situation.position.toMove)} to move.`;
  let headline = played
    ? `${ply}. ${moveSentence(played.player, played.move).slice(0, -1)}`
    : "The start";
  let detail = [gradeSentence(study), situation?.winner || !study.grades.has(ply) ? turn : ""].join(
    " ",
  );
  let colour = played?.player ?? record.setup.toMove;
  if (tried.length) {
    headline = `Trying ${tried.length > 4 ? "… " : ""}${tried.slice(-4).map(moveName).join(" ")}`;
    detail = `${ply ? `After move ${ply}. ` : ""}${turn ?? ""}`;
    colour =
      stoneAt(study.shown.board, cellShowing(study.shown.board, tried.at(-1)) ?? "") ?? colour;
  }
  return html`
    <header class="status">
      ${stoneIcon(colour)}
      <div>
        <h2>${headline}</h2>
        <p>${detail}</p>
      </div>
      <p class="tag">${sizeName(record.setup)}${record.result ? ` · ${record.result} won` : ""}</p>
    </header>
  `;
}

/**
 * @param {Study} study
 * @param {() => void} startSetup
 */
function stepperView(study, startSetup) {
  const { record, ply, tried, situation, canGoOn } = study;
  const canGoBack = ply + tried.length > 0;
  const reviewLine = () =>
    sharing.run(async (signal) => {
      const source = await shortestText(study.queryAt(), record, signal);
      location.hash = linkTo({ ...source, swapRule: study.source.swapRule });
    });
  return html`
    <div class="actions">
      <div class="stepper" role="group" aria-label="Step through the game">
        ${button("First", () => study.goTo(0), { icon: "first", kind: "icon-only", enabled: canGoBack })}
        ${button("Previous", () => study.back(), { icon: "previous", kind: "icon-only", enabled: canGoBack })}
        ${button("Next", () => study.forward(), { icon: "next", kind: "icon-only", enabled: canGoOn })}
        ${button("Last", () => study.forward(Infinity), { icon: "last", kind: "icon-only", enabled: canGoOn })}
      </div>
      ${situation?.position.canSwap ? button("Swap", () => study.try(swapOn(situation.position)), { icon: "swap" }) : nothing}
      ${tried.length && record.plies ? button("Back to the game", () => study.goTo(ply), { icon: "undo" }) : nothing}
      ${tried.length ? button("Review this line", reviewLine, { icon: "graph" }) : nothing}
      ${button("Set up", startSetup, { icon: "edit" })}
      <a class="button" href="#review">${icon("open")}Another game</a>
    </div>
  `;
}

/** @param {Study} study */
const gameView = (study) => html`
  <section class="card" aria-labelledby="game-title" aria-busy=${study.grading.running}>
    <header>
      <h2 id="game-title">${study.grading.running ? "Reviewing" : "Review"}</h2>
      ${study.grading.running ? html`<progress aria-label="Review" .value=${study.progress}></progress>` : nothing}
    </header>
    ${failureView(study.grading)} ${graphView(study)} ${summaryView(study)} ${moveListView(study)}
  </section>
`;

/**
 * @param {Study} study
 * @param {(swapRule: boolean) => void} judgeBy
 */
function displayView(study, judgeBy) {
  return html`
    <section class="card" aria-labelledby="display-title">
      <h2 id="display-title">Show</h2>
      ${toggle("Candidates", preferences.candidates, (candidates) => prefer({ candidates }))}
      ${toggle(html`Heat map <small>the engine’s instinct</small>`, preferences.heatMap, (on) => prefer({ heatMap: on }))}
      ${toggle("Move numbers", preferences.numbers, (numbers) => prefer({ numbers }))}
      ${pathSwitches(study.situation)}
      ${toggle("Judge by the pie rule", study.source.swapRule, judgeBy)}
    </section>
  `;
}
