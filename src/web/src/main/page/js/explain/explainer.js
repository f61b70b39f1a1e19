// The solver's explanation of the position on the screen. The page shows one board at a time.

/** @import {Answers, Position} from "../api-types.js" */
import { positionKey, sizeOf } from "../board/cells.js";
import { delay } from "../delay.js";
import { Job } from "../job.js";
import { redraw } from "../render.js";
import { solveBySize } from "../thought.js";

/** Stepping quickly through a game starts no search. */
const PAUSE_MS = 150;

export const explaining = new Job();
let asked = "";
/** @type {Answers["solve"] | null} */
let answer = null;

/**
 * Returns a position's explanation once it has come, and drops any other. A view asks as it draws,
 * so an explanation cannot outlast its stones.
 *
 * @param {Position | null} position
 */
export function explanationOf(position) {
  const key = position ? positionKey(position) : "";
  if (key !== asked) {
    asked = key;
    answer = null;
    explaining.cancel();
    if (position) {
      const query = { board: position.board, toMove: position.toMove, explain: true };
      explaining.run(async (signal) => {
        await delay(PAUSE_MS, signal);
        answer = await solveBySize(sizeOf(position.board), query, signal, (soFar) => {
          answer = soFar;
          redraw();
        });
      });
    }
  }
  return answer;
}
