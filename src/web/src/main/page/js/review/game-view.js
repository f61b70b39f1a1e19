// A game under review: the board, and the cards around it.

/** @import {Mark} from "../board/layers.js" */
/** @import {IconName} from "../ui/icons.js" */
/** @import {GameReview} from "./game-review.js" */
import { boardView } from "../board/board.js";
import { cellShowing, isCell, lastMoveCell, stoneAt } from "../board/cells.js";
import { orientationView } from "../board/orientation.js";
import { pathOverlays, pathSwitches } from "../board/paths.js";
import { explaining } from "../explain/explainer.js";
import { explainButton, gameExplanation } from "../explain/view.js";
import { capital, isConcession, moveName, moveSentence, sizeName, swapOn } from "../format.js";
import { html, nothing } from "../lit.js";
import { prefer, preferences } from "../preferences.js";
import { button, choice, failureView, statusView, toggle } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { betterLine, betterLineView, enterBetterLine } from "./better-line.js";
import { blunderPuzzlesView } from "./blunder-puzzles.js";
import { candidateMarks, candidatesView, heatMap } from "./candidates.js";
import { Collection } from "./collection.js";
import { commentView, deletionView } from "./editing.js";
import { exportView } from "./export.js";
import { gradeSentence, SIGNS, summaryView } from "./grades.js";
import { graphView } from "./graph.js";
import { LINK_TO_LIST, linkTo, linkToSetup } from "./link.js";
import { moveListView } from "./move-list.js";
import { nameOf } from "./players.js";

/** @param {GameReview} review */
export function reviewView(review) {
  const { cursor, record, study } = review;
  const { situation, place } = cursor;
  const { board, toMove } = situation.position;
  const paths = pathOverlays(situation);
  const better = betterMove(review);
  const why = gameExplanation(situation, review.swapRule, () => review.link);
  const candidates = candidateMarks(review);
  const showsLine = candidates.some(({ kind }) => kind.startsWith("ghost"));
  // The ring's cell stands for the better move, so it shows no chance for the opponent.
  const chances = candidates.filter(({ cell }) => cell !== better);
  const picture = {
    board,
    last: lastMoveCell(board, cursor.moves),
    chain: situation.winningPath,
    regions: showsLine ? [] : why.regions,
    lines: paths.lines,
    marks: [
      ...paths.marks,
      ...moveMarks(review),
      ...(showsLine ? candidates : why.isShown ? why.marks : chances),
      ...cursor.pendingMoves.map((cell) => ({ cell, kind: "pending" })),
    ],
    heat: heatMap(review),
  };
  /** @param {string} cell */
  const choose = (cell) => (cell === better ? enterBetterLine(review) : cursor.try(cell));
  const hasMoves = study.tree.nodes.size > 1 || study.canRestore;
  return html`
    <div class="layout review">
      <section class="board-panel" aria-label="The game under review">
        ${statusView({ ...(place.then.length ? variationStatus(review) : moveStatus(review)), tag: tagOf(review) })}
        ${boardView(picture, situation.winner ? null : toMove, choose, { takesFocus: !cursor.canGoBack && !cursor.canGoForward })}
        ${actionsView(review)} ${why.panel} ${commentView(review)}
        ${failureView(cursor.loading, explaining)}
      </section>
      <div class="side">
        ${record.plies ? gradesView(review) : hasMoves ? variationsView(review) : nothing}
        ${candidatesView(review)} ${blunderPuzzlesView(review)}
      </div>
      <div class="below">${displayView(review)} ${exportView(review)}</div>
    </div>
  `;
}

/** @param {GameReview} review */
const betterMove = (review) => (review.cursor.loading.running ? undefined : betterLine(review)[0]);

/**
 * Move numbers, the last move's grade, and the move that was better.
 *
 * @param {GameReview} review
 * @returns {Mark[]}
 */
function moveMarks(review) {
  const { moves, situation } = review.cursor;
  const { board } = situation.position;
  /** @type {Mark[]} */
  const marks = (preferences().numbers ? moves : [])
    .map((cell, index) => ({ cell, kind: `number ${stoneAt(board, cell)}`, text: `${index + 1}` }))
    .filter(
      ({ cell }, index) =>
        isCell(cell) && stoneAt(board, cell) && moves[index + 1] !== "swap-pieces",
    );
  const { grade = "good", move } = review.shownGrade ?? {};
  const [faultCell, better] = [cellShowing(board, move), betterMove(review)];
  if (grade !== "good" && faultCell) {
    marks.push({ cell: faultCell, kind: `grade ${grade}`, text: SIGNS[grade], spoken: grade });
  }
  if (better) {
    marks.push({ cell: better, kind: "better", spoken: "was the best move" });
  }
  return marks;
}

/** @param {GameReview} review */
function turnSentence({ cursor }) {
  const { winner, winningPath, position } = cursor.situation;
  if (!winner) {
    return `${capital(position.toMove)} to move.`;
  }
  const last = cursor.moves.at(-1);
  const concession = last === "forfeit" ? " by forfeit" : " by resignation";
  return `${capital(winner)} has won${!winningPath && isConcession(last) ? concession : ""}.`;
}

/** @param {GameReview} review */
function moveStatus(review) {
  const { record, cursor, shownGrade } = review;
  const { ply } = cursor.place;
  const played = record.moves[ply - 1];
  const turn = cursor.situation.winner || !shownGrade ? turnSentence(review) : "";
  return {
    colour: played?.player ?? record.setup.toMove,
    headline: played
      ? `${ply}. ${moveSentence(played.player, played.move).slice(0, -1)}`
      : "The start",
    detail: `${shownGrade ? gradeSentence(shownGrade) : ""} ${turn}`,
  };
}

/** @param {GameReview} review */
function variationStatus(review) {
  const { place, situation, moves } = review.cursor;
  const { board, toMove } = situation.position;
  const tried = moves.slice(place.ply);
  const cell = lastMoveCell(board, tried);
  return {
    colour: (cell && stoneAt(board, cell)) || toMove,
    headline: tried.length
      ? `Trying ${tried.length > 4 ? "… " : ""}${tried.slice(-4).map(moveName).join(" ")}`
      : "A variation",
    detail: `${place.ply ? `After move ${place.ply}. ` : ""}${turnSentence(review)}`,
  };
}

/** @param {GameReview} review */
function tagOf({ record, source }) {
  const { setup, result } = record;
  const outcome = result && html` · <bdi>${nameOf(record, result) ?? result}</bdi> won`;
  return html`${sizeName(setup)}${source.line ? " · a variation" : outcome}`;
}

/** @param {GameReview} review */
function actionsView(review) {
  const { record, cursor, source } = review;
  const { place, situation, canGoBack, canGoForward } = cursor;
  const isTrying = place.then.length > 0;
  // A review counts its places in moves, and some variations begin with none.
  const isReviewable = isTrying && cursor.stepsTo(place).length === cursor.moves.length;
  const better = betterMove(review);
  const open = (/** @type {string} */ link) => (location.hash = link);
  const { line } = source;
  const backToGame = () =>
    line ? open(linkTo({ ...source, line: undefined, ply: line.ply })) : cursor.goTo(place.ply);
  /** @type {(label: string, name: IconName, step: () => void, enabled: boolean) => unknown} */
  const stepButton = (label, name, step, enabled) =>
    button(label, step, {
      icon: name,
      kind: "icon-only",
      enabled,
      repeats: true,
      takesFocus: name === "previous" || name === "next",
    });
  return html`
    <div class="actions">
      <div class="stepper" role="group" aria-label="Step through the game">
        ${stepButton("First", "first", () => cursor.goTo(0), canGoBack)}
        ${stepButton("Previous", "previous", () => cursor.back(), canGoBack)}
        ${stepButton("Next", "next", () => cursor.forward(), canGoForward)}
        ${stepButton("Last", "last", () => cursor.forward(Infinity), canGoForward)}
      </div>
      ${better && !isCell(better) ? button(`Try ${moveName(better)} instead`, () => enterBetterLine(review)) : nothing}
      ${situation.position.canSwap ? button("Swap", () => cursor.try(swapOn(situation.position)), { icon: "swap" }) : nothing}
      ${line || (isTrying && record.plies) ? button("Back to the game", backToGame, { icon: "undo" }) : nothing}
      ${isReviewable ? button("Review this line", () => open(linkTo({ ...source, line: review.placeInSource(place) })), { icon: "graph" }) : nothing}
      ${explainButton()}
      ${button("Set up", () => open(linkToSetup(situation.position)), { icon: "edit" })}
      ${Collection.current?.hasOpened(source) ? html`<a class="button" href=${LINK_TO_LIST}>${icon("list")}Back to the list</a>` : html`<a class="button" href="#review">${icon("open")}Another game</a>`}
    </div>
  `;
}

/** @param {GameReview} review */
function gradesView(review) {
  const { running, failure } = review.grading;
  return html`
    <section class="card" aria-labelledby="game-title" aria-busy=${running}>
      <header>
        <h2 id="game-title">${running ? "Reviewing" : "Review"}</h2>
        ${running ? html`<progress aria-label="Review" .value=${review.progress}></progress>` : nothing}
      </header>
      ${failure ? failureView(review.grading) : html`${graphView(review)} ${summaryView(review)}`}
      ${treeView(review)}
    </section>
  `;
}

/** @param {GameReview} review */
const treeView = (review) => html`
  ${moveListView(review)}
  <div class="move-tools">
    ${betterLineView(review)} ${deletionView(review)}
    <p class="note">Play on the board to add a variation.</p>
  </div>
`;

/** @param {GameReview} review */
const variationsView = (review) => html`
  <section class="card" aria-labelledby="variations-title">
    <h2 id="variations-title">Variations</h2>
    ${treeView(review)}
  </section>
`;

/** @param {GameReview} review */
function displayView(review) {
  const shown = preferences();
  /** @type {[boolean | null, string][]} */
  const rules = [
    [true, "In force"],
    [false, "Not in force"],
  ];
  if (review.record.swapRule === null) {
    rules.push([null, "Not known"]);
  }
  return html`
    <section class="card" aria-labelledby="display-title">
      <h2 id="display-title">Show</h2>
      ${toggle("Candidates", shown.candidates, (candidates) => prefer({ candidates }))}
      ${toggle(html`Heat map <small>the engine’s instinct</small>`, shown.heatMap, (on) => prefer({ heatMap: on }))}
      ${toggle("Move numbers", shown.numbers, (numbers) => prefer({ numbers }))}
      ${pathSwitches(review.cursor.situation)} ${orientationView()}
      ${choice("Pie rule", rules, review.swapRule, (swapRule) => review.judgeBy(swapRule))}
    </section>
  `;
}
