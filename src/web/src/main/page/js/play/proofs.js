// What the solver can prove of the visitor's game.

/** @import {Solution} from "../api-types.js" */
/** @import {Game} from "../games/game.js" */
/** @import {GameController} from "./game-controller.js" */
import { queryOf, visitorsColour, visitorsPlies } from "../games/game.js";
import { Job } from "../job.js";
import { preferences } from "../preferences.js";
import { redraw } from "../render.js";
import { solveBySize } from "../thought.js";

/**
 * Where a lost game turned: `ply` moves had been played.
 *
 * @typedef {{kind: "lost-win", ply: number, better: string | null}
 *   | {kind: "lost-by", ply: number}
 *   | {kind: "never-won" | "unknown"}} TurningPoint
 */

export class Proofs {
  /**
   * The present position, on the visitor's turn.
   *
   * @type {Solution | null}
   */
  solution = null;
  /** @type {TurningPoint | null} */
  turningPoint = null;
  job = new Job();
  /** Whether the visitor asked for verdicts, when the game was last followed. */
  areWanted = false;

  /** @param {GameController} controller */
  follow({ game, situation, colour, isVisitorsTurn }) {
    this.job.cancel();
    this.areWanted = preferences().proof;
    this.solution = this.turningPoint = null;
    if (!situation || game.twoPlayers) {
      return;
    }
    if (game.winner && game.winner !== colour) {
      this.job.run(async (signal) => {
        this.turningPoint = await findTurningPoint(game, signal);
      });
    } else if (this.areWanted && isVisitorsTurn) {
      this.job.run(async (signal) => {
        // The verdict comes much sooner than the sorting of every cell.
        const query = queryOf(game);
        this.solution = await solveBySize(game, query, signal);
        redraw();
        if (this.solution.provenWinner === colour) {
          const sorted = await solveBySize(game, { ...query, allMoves: true }, signal);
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
 * @returns {Promise<TurningPoint>}
 */
async function findTurningPoint(game, signal) {
  /** @type {TurningPoint} */
  let known = { kind: "unknown" };
  for (const ply of visitorsPlies(game).reverse()) {
    const solution = await solveBySize(game, queryOf(game, ply), signal);
    if (!solution.provenWinner) {
      return known;
    }
    if (solution.provenWinner === visitorsColour(game, ply)) {
      return { kind: "lost-win", ply, better: solution.move };
    }
    known = { kind: "lost-by", ply };
  }
  return { kind: "never-won" };
}
