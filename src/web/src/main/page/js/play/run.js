// The run of wins or losses at one level, and the step that it suggests.

/** @import {Level} from "../api-types.js" */
/** @import {Game, Outcome} from "../games/game.js" */
import { outcomeOf } from "../games/game.js";
import { levelBeside, levelName } from "../levels.js";
import { read, update, withDefaults } from "../storage.js";

/** Between equals, one set of three games in four goes all one way; two in a row say too little. */
const RUN_FOR_A_STEP = 3;
const NO_RUN = { level: "", outcome: "", length: 0 };

/**
 * @param {Level} level
 * @param {Outcome} outcome
 */
function lengthOfRun(level, outcome) {
  const run = withDefaults(read("run"), NO_RUN);
  return run.level === `${level}` && run.outcome === outcome ? run.length : 0;
}

/**
 * @param {Level} level
 * @param {Outcome} outcome
 */
export function extendRun(level, outcome) {
  update("run", { level: `${level}`, outcome, length: lengthOfRun(level, outcome) + 1 });
}

export const endRun = () => update("run", NO_RUN);

/**
 * The level to try after a finished game, with the reason, or null.
 *
 * @param {Game} game
 */
export function suggestedStep(game) {
  const outcome = outcomeOf(game);
  if (!outcome) {
    return null;
  }
  const length = lengthOfRun(game.level, outcome);
  const level = levelBeside(game.level, outcome === "won" ? 1 : -1);
  const advice = outcome === "won" ? "Ready for a step up?" : "Try a step down?";
  const reason = `You ${outcome} ${length} in a row against ${levelName(game.level)}. ${advice}`;
  return level && length >= RUN_FOR_A_STEP ? { level, reason } : null;
}
