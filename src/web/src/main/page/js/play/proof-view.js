// Whether the win is still the visitor's, and where it went.

/** @import {Mark} from "../board/layers.js" */
/** @import {Solution} from "../api-types.js" */
/** @import {Game} from "../games/game.js" */
/** @import {GameController} from "./game-controller.js" */
/** @import {Proofs, TurningPoint} from "./proofs.js" */
import { cellShowing } from "../board/cells.js";
import { alternatives, moveName, PIE_RULE_REASON } from "../format.js";
import { html, nothing } from "../lit.js";
import { prefer, preferences } from "../preferences.js";
import { button, thinkingDots, toggle } from "../ui/controls.js";
import { focusBoard, revealBoard } from "../ui/focus.js";
import { oneColumn } from "../ui/viewport.js";

/** @param {Solution} solution */
const winningMovesOf = ({ winningMoves, move }) => [
  ...new Set([...(winningMoves ?? []), ...(move ? [move] : [])]),
];

/**
 * @param {GameController} controller
 * @param {Proofs} proofs
 * @returns {Mark[]}
 */
export function proofMarks({ game, colour }, { solution, turningPoint: turning }) {
  if (turning?.kind === "lost-win") {
    const move = game.moves[turning.ply] ?? "";
    // A stone that was swapped is no longer where it was played.
    const moved = game.moves[turning.ply + 1] === "swap-pieces" || move === "swap-pieces";
    const cell = moved ? undefined : cellShowing(game.board, move);
    return cell
      ? [
          { cell, kind: "circled" },
          { cell, kind: "lost-win", text: "?", spoken: "let the win go" },
        ]
      : [];
  }
  if (solution?.provenWinner !== colour) {
    return [];
  }
  const winning = winningMovesOf(solution);
  const unknown = solution.unknownMoves?.filter((cell) => !winning.includes(cell)) ?? [];
  return [
    ...unknown.map((cell) => ({ cell, kind: "unknown", spoken: "not solved" })),
    ...winning.map((cell) => ({ cell, kind: "keeps", spoken: "keeps the win" })),
  ];
}

/**
 * The switch, with the verdict under it where that is beside the board.
 *
 * @param {GameController} controller
 * @param {Proofs} proofs
 */
export function proofView(controller, proofs) {
  const { game } = controller;
  if (game.twoPlayers) {
    return html`
      <div class="verdict-place without-switch">
        <span class="note">
          The engine stays out of a game for two: no hints, no verdicts and no result. Review shows
          what it thinks of your moves.
        </span>
      </div>
    `;
  }
  const switchTo = (/** @type {boolean} */ proof) => {
    prefer({ proof });
    proofs.follow(controller);
    if (proof) {
      revealBoard();
    }
  };
  const verdict = oneColumn.matches ? null : verdictOf(controller, proofs);
  return html`
    ${toggle("Is the win still mine?", preferences().proof, switchTo)}
    <div class="verdict-place" role="status">
      ${verdict ?? html`<span class="note">${invitation(game)}</span>`}
    </div>
  `;
}

/** @param {Game} game */
function invitation({ width, height, colour, swapRule, moves }) {
  return width === height && colour === "red" && !swapRule && moves.length === 0
    ? "You start in a position that is proven won. Keeping it is the hard part."
    : "On your turn the solver says who wins with best play, where it can prove it.";
}

/**
 * The answer to "Is the win still mine?", if that is asked.
 *
 * @param {GameController} controller
 * @param {Proofs} proofs
 */
export function verdictOf({ game, colour }, { solution, job }) {
  if (!preferences().proof || game.winner || game.twoPlayers) {
    return null;
  }
  if (!solution) {
    const waiting = job.running ? html`Solving ${thinkingDots}` : "The answer comes on your turn.";
    return html`<span class="verdict">${waiting}</span>`;
  }
  if (!solution.provenWinner) {
    return html`<span class="verdict"><b>Unknown.</b> The solver found no proof in time.</span>`;
  }
  if (solution.provenWinner !== colour) {
    const how = solution.method === "pairing" ? ", by pairing the cells" : "";
    const reason =
      game.swapRule && game.moves.length === 0
        ? PIE_RULE_REASON
        : `With best play the engine wins${how}.`;
    return html`<span class="verdict lost"><b>No.</b> ${reason}</span>`;
  }
  const winning = winningMovesOf(solution);
  const unsolved = solution.unknownMoves?.length ? " Grey dots are not solved." : "";
  const how = winning.length
    ? `Keep it with ${alternatives(winning)}.${unsolved}`
    : "It is proven, but no winning move is known.";
  return html`<span class="verdict won">
    <b>Yes.</b> ${how} ${job.running ? thinkingDots : nothing}
  </span>`;
}

/**
 * What the solver says of a lost game.
 *
 * @param {GameController} controller
 * @param {Proofs} proofs
 */
export function turningPointView(controller, { turningPoint: turning, job }) {
  const playAgain = (/** @type {number} */ ply) => {
    controller.playAgainFrom(ply);
    focusBoard();
  };
  return html`
    <p role="status">
      ${turning ? turningText(controller.game, turning) : job.running ? html`Looking for the move that lost ${thinkingDots}` : nothing}
    </p>
    ${
      turning?.kind === "lost-win"
        ? button("Play again from there", () => playAgain(turning.ply), { kind: "primary" })
        : nothing
    }
  `;
}

/**
 * @param {Game} game
 * @param {TurningPoint} turning
 */
function turningText(game, turning) {
  switch (turning.kind) {
    case "lost-win": {
      const move = moveName(game.moves[turning.ply] ?? "");
      const fault =
        move === "resign"
          ? "You resigned a won game."
          : `Move ${turning.ply + 1}, ${move}, let the win go.`;
      const cure = turning.better ? `Playing ${moveName(turning.better)} would have kept it.` : "";
      return html`<b>${fault}</b> ${cure}`;
    }
    case "lost-by":
      return html`<b>The game was lost before move ${turning.ply + 1}.</b> Earlier than that the
        solver finds no proof; a review estimates where it turned.`;
    case "never-won":
      return html`<b>You never had a win.</b> Each of your turns was lost against best play.`;
    default:
      return html`<b>The solver finds no proof here.</b> A review estimates where the game turned.`;
  }
}
