// Whether the win is still the visitor's, and where it went.

/** @import {Mark} from "../board/layers.js" */
/** @import {Solution} from "../contract.js" */
/** @import {Game} from "./game.js" */
/** @import {Proofs, Turning} from "./proofs.js" */
import { cellShowing } from "../board/cells.js";
import { html, nothing } from "../lit.js";
import { prefer, preferences } from "../preferences.js";
import { button, failureView, thinkingDots, toggle } from "../ui/controls.js";
import { alternatives, moveName } from "../words.js";

/** @param {Solution} solution */
const keepersOf = ({ winningMoves, move }) => [
  ...new Set([...(winningMoves ?? []), ...(move ? [move] : [])]),
];

/**
 * @param {Game} game
 * @param {Proofs} proofs
 * @returns {Mark[]}
 */
export function storyMarks(game, { solution, turning }) {
  if (turning?.kind === "thrown") {
    const move = game.moves[turning.ply] ?? "";
    // A stone that was swapped is no longer where it was played.
    const moved = game.moves[turning.ply + 1] === "swap-pieces" || move === "swap-pieces";
    const cell = moved ? undefined : cellShowing(game.board, move);
    return cell
      ? [
          { cell, kind: "circled" },
          { cell, kind: "thrown", text: "?", spoken: "let the win go" },
        ]
      : [];
  }
  if (solution?.provenWinner !== game.colour) {
    return [];
  }
  const keepers = keepersOf(solution);
  const unknown = solution.unknownMoves?.filter((cell) => !keepers.includes(cell)) ?? [];
  return [
    ...unknown.map((cell) => ({ cell, kind: "unknown", spoken: "not solved" })),
    ...keepers.map((cell) => ({ cell, kind: "keeps", spoken: "keeps the win" })),
  ];
}

/**
 * @param {Game} game
 * @param {Proofs} proofs
 */
export function proofView(game, proofs) {
  const { width, height, colour, swapRule } = game.terms;
  const startsWon = width === height && colour === "red" && !swapRule;
  const switchTo = (/** @type {boolean} */ proof) => {
    prefer({ proof });
    proofs.follow(game);
  };
  return html`
    ${toggle("Is the win still mine?", preferences.proof, switchTo)}
    <div class="verdict-place" role="status">
      ${
        preferences.proof && !game.winner
          ? verdict(game, proofs)
          : html`<p class="note">
              ${
                startsWon
                  ? "You start in a position that is proven won. Keeping it is the hard part."
                  : "The solver says who wins with best play, where it can prove it."
              }
            </p>`
      }
    </div>
    ${game.winner ? nothing : failureView(proofs.job)}
  `;
}

/**
 * @param {Game} game
 * @param {Proofs} proofs
 */
function verdict(game, { solution, job }) {
  if (!solution) {
    const waiting = job.running ? html`Solving ${thinkingDots}` : "The answer comes on your turn.";
    return html`<p class="verdict">${waiting}</p>`;
  }
  if (!solution.provenWinner) {
    return html`<p class="verdict"><b>Unknown.</b> The solver found no proof in time.</p>`;
  }
  if (solution.provenWinner !== game.colour) {
    return html`<p class="verdict lost">
      <b>No.</b> With best play the engine
      wins${solution.method === "pairing" ? ", by pairing the cells." : "."}
    </p>`;
  }
  const keepers = keepersOf(solution);
  const unsolved = solution.unknownMoves?.length ? " Grey dots are not solved." : "";
  const how = keepers.length
    ? `Keep it with ${alternatives(keepers)}.${unsolved}`
    : "It is proven, but no winning move is known.";
  return html`<p class="verdict won">
    <b>Yes.</b> ${how} ${job.running ? thinkingDots : nothing}
  </p>`;
}

/**
 * @param {Game} game
 * @param {Proofs} proofs
 */
export function turningView(game, proofs) {
  if (!game.winner || game.winner === game.colour) {
    return nothing;
  }
  const { turning, job } = proofs;
  const playAgain = (/** @type {number} */ ply) => {
    game.playAgainFrom(ply);
    /** @type {SVGElement | null} */ (document.querySelector('[data-cell][tabindex="0"]'))?.focus({
      preventScroll: true,
    });
  };
  return html`
    <section class="turning" aria-label="Where the game turned">
      <p role="status">
        ${turning ? turningText(game, turning) : html`Looking for the move that lost ${job.running ? thinkingDots : nothing}`}
      </p>
      ${
        turning?.kind === "thrown"
          ? button("Play again from there", () => playAgain(turning.ply), { kind: "primary" })
          : nothing
      }
    </section>
    ${failureView(job)}
  `;
}

/**
 * @param {Game} game
 * @param {Turning} turning
 */
function turningText(game, turning) {
  switch (turning.kind) {
    case "thrown": {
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
