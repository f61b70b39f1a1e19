// What the solver can prove of the visitor's game.

/** @import {Solution} from "../contract.js" */
/** @import {Game} from "./game.js" */
import { call } from "../api.js";
import { Job } from "../job.js";
import { preferences } from "../preferences.js";
import { redraw } from "../screen.js";

/**
 * Where a lost game turned: `ply` moves had been played.
 *
 * @typedef {{kind: "thrown", ply: number, better: string | null}
 *   | {kind: "lost-by", ply: number}
 *   | {kind: "never-won" | "unknown"}} Turning
 */

/**
 * Small boards are worth waiting for; on large ones a proof comes quickly or not at all.
 *
 * @param {Game} game
 */
const timeFor = ({ terms }) => (terms.width * terms.height <= 64 ? 6000 : 2000);

export class Proofs {
  /**
   * The present position, on the visitor's turn.
   *
   * @type {Solution | null}
   */
  solution = null;
  /** @type {Turning | null} */
  turning = null;
  job = new Job();

  /** @param {Game} game */
  follow(game) {
    this.job.cancel();
    this.solution = this.turning = null;
    if (!game.situation) {
      return;
    }
    if (game.winner && game.winner !== game.colour) {
      this.job.run(async (signal) => {
        this.turning = await findTurning(game, signal);
      });
    } else if (preferences.proof && game.isVisitorsTurn) {
      this.job.run(async (signal) => {
        // The verdict comes much sooner than the sorting of every cell.
        const query = { ...game.queryAt(), timeMs: timeFor(game) };
        this.solution = await call("solve", query, signal);
        redraw();
        if (this.solution.provenWinner === game.colour) {
          const sorted = await call("solve", { ...query, allMoves: true }, signal);
          this.solution = {
            ...this.solution,
            winningMoves: sorted.winningMoves,
            unknownMoves: sorted.unknownMoves,
          };
        }
      });
    }
  }
}

/**
 * Walks back over the visitor's turns while they are proven lost. If the next is proven won, then
 * the move made there lost it.
 *
 * @param {Game} game
 * @param {AbortSignal} signal
 * @returns {Promise<Turning>}
 */
async function findTurning(game, signal) {
  /** @type {Turning} */
  let known = { kind: "unknown" };
  for (const ply of game.visitorsPlies.reverse()) {
    const solution = await call("solve", { ...game.queryAt(ply), timeMs: timeFor(game) }, signal);
    if (!solution.provenWinner) {
      return known;
    }
    if (solution.provenWinner === game.colourAt(ply)) {
      return { kind: "thrown", ply, better: solution.move };
    }
    known = { kind: "lost-by", ply };
  }
  return { kind: "never-won" };
}
