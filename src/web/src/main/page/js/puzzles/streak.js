// The run of puzzles solved at the first try. It is read anew each time, as all tabs share it.

/** @import {Position} from "../api-types.js" */
import { positionKey } from "../board/cells.js";
import { announce } from "../render.js";
import { read, update, withDefaults } from "../storage.js";

const MOST_REMEMBERED = 200;
const NO_PUZZLES = { streak: 0, best: 0, solved: 0, tried: /** @type {string[]} */ ([]) };

export const puzzleResults = () => withDefaults(read("puzzles"), NO_PUZZLES);

/**
 * Counts a puzzle's first try, and no other: not after an undo or a reload, nor in another tab.
 *
 * @param {Position} position
 * @param {boolean} isRight
 */
export function countTry(position, isRight) {
  const before = puzzleResults();
  const key = positionKey(position);
  if (!before.tried.includes(key)) {
    const streak = isRight ? before.streak + 1 : 0;
    update("puzzles", {
      streak,
      best: Math.max(before.best, streak),
      solved: before.solved + Number(isRight),
      tried: [...before.tried, key].slice(-MOST_REMEMBERED),
    });
    announce(`Your streak is ${streak}.`);
  }
}
