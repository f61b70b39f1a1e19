/** @import {Colour, Size} from "./api-types.js" */

/** @type {Colour[]} */
export const COLOURS = ["red", "blue"];

/**
 * @param {Colour} colour
 * @returns {Colour}
 */
export const opponent = (colour) => (colour === "red" ? "blue" : "red");

/** @param {string} word */
export const capital = (word) => word.charAt(0).toUpperCase() + word.slice(1);

/**
 * Keeps 0% and 100% for what is certain.
 *
 * @param {number} probability
 */
export function percent(probability) {
  const whole = Math.round(100 * probability);
  return `${Number.isInteger(probability) ? whole : Math.max(1, Math.min(99, whole))}%`;
}

/**
 * @param {Colour} colour
 * @param {number} redWinProbability
 */
export const chanceOf = (colour, redWinProbability) =>
  colour === "red" ? redWinProbability : 1 - redWinProbability;

/** @param {Size} size */
export const sizeName = ({ width, height }) => `${width}×${height}`;

/** Names a time, given in milliseconds since 1970. */
export const timeName = new Intl.DateTimeFormat(undefined, {
  dateStyle: "medium",
  timeStyle: "short",
}).format;

/** @param {string} move */
export const isSwap = (move) => move.startsWith("swap");

/**
 * Whether a move gives up the game, whatever the stones say.
 *
 * @param {string} [move]
 */
export const isConcession = (move) => move === "resign" || move === "forfeit";

/** Why the player who may swap is proven to win. */
export const PIE_RULE_REASON =
  "Under the pie rule, the second player swaps a winning first move and leaves a losing one.";

/**
 * @param {number} count
 * @param {string} one
 * @param {string} many
 */
export const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

/** @param {string} move */
export const moveName = (move) => (isSwap(move) ? "swap" : move);

/**
 * The swap that the API takes on a board.
 *
 * @param {Size} size
 */
export const swapOn = ({ width, height }) => (width === height ? "swap-pieces" : "swap-sides");

/**
 * @param {Colour} player
 * @param {string} move
 */
export function moveSentence(player, move) {
  const verbs = { pass: "passes", resign: "resigns", forfeit: "forfeits", swap: "swaps" };
  const action = verbs[/** @type {keyof typeof verbs} */ (moveName(move))];
  return `${capital(player)} ${action ?? `plays ${move}`}.`;
}

/**
 * Names the first few of some moves.
 *
 * @param {string[]} moves
 */
export function alternatives(moves) {
  const names = moves.map(moveName);
  const shown = names.length > 5 ? [...names.slice(0, 4), `${names.length - 4} others`] : names;
  return new Intl.ListFormat("en-GB", { type: "disjunction" }).format(shown);
}
