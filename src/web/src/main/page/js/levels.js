// The engine's levels: the dial's numbers, and four names.

/** @import {Level, NamedLevel} from "./api-types.js" */
import { capital } from "./format.js";

export const LOWEST_LEVEL = 1;
export const HIGHEST_LEVEL = 20;
/** Low, with one step left below it. */
export const NEWCOMERS_LEVEL = 2;

/** @type {NamedLevel[]} */
export const NAMED_LEVELS = ["normal", "hard", "expert", "master"];

/** @type {Level[]} */
const DIAL = Array.from({ length: HIGHEST_LEVEL }, (_, index) => LOWEST_LEVEL + index);

export const LEVELS = [...DIAL, ...NAMED_LEVELS];

/**
 * @param {unknown} value
 * @returns {value is Level}
 */
export const isLevel = (value) => LEVELS.some((level) => level === value);

/** @param {Level} level */
export const levelName = (level) => (typeof level === "number" ? `Level ${level}` : capital(level));

/**
 * The next level up or down, if there is one. Below the names lies the foot of the dial.
 *
 * @param {Level} level
 * @param {1 | -1} step
 */
export function levelBeside(level, step) {
  const ladder = typeof level === "number" ? DIAL : [NEWCOMERS_LEVEL, ...NAMED_LEVELS];
  return ladder[ladder.indexOf(level) + step];
}
