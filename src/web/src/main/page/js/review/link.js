// The addresses of a review and of a bare position. docs/page.md gives their formats, which later
// releases must still read.

/** @import {Position, Size} from "../api-types.js" */
/** @import {Game} from "../games/game.js" */
import { isSize, sizeOf } from "../board/cells.js";

/** @typedef {{ply: number, then: string[]}} Place A record's first moves, then steps through its tree. */

/**
 * @typedef {object} Source What is reviewed.
 * @property {string} game any record that the API reads
 * @property {Size} [size] for a record that holds none
 * @property {boolean} [swapRule] overrides the record
 * @property {Place} [line] a variation that is reviewed in place of the main line
 */

/** @typedef {Source & Partial<Place>} Link */

const VERSION = "2";

/** @param {Record<string, string | number | undefined>} fields */
function addressOf(fields, view = "review") {
  const given = Object.entries({ v: VERSION, ...fields }).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, `${value}`]],
  );
  return `#${view}?${new URLSearchParams(given).toString().replaceAll("%2C", ",")}`;
}

/** @param {Link} link */
export const linkTo = ({ game, size, swapRule, line, ply, then }) =>
  addressOf({
    size: size && `${size.width}x${size.height}`,
    pie: swapRule === undefined ? undefined : Number(swapRule),
    line: line && [line.ply, ...line.then].join(),
    ply,
    then: then?.join() || undefined,
    game,
  });

/** @param {Game} game */
export const linkToPlayedGame = (game) =>
  linkTo({ game: game.moves.join(), size: game, swapRule: game.swapRule });

export const LINK_TO_LIST = addressOf({ list: 1 });

/** What every browser takes. */
export const LONGEST_ADDRESS = 1_000_000;

/**
 * @param {Position} position
 * @param {"review" | "puzzles" | "defence"} [view]
 */
export const linkToSetup = ({ board, toMove }, view) =>
  addressOf({ toMove, setup: board.join() }, view);

/** @param {URLSearchParams} parameters */
const versionOf = (parameters) => parameters.get("v") ?? "1";

export const FROM_LATER_RELEASE = "This link was made by a later release of Hexbridge.";

/** @param {URLSearchParams} parameters */
export const isFromLaterRelease = (parameters) => !["1", VERSION].includes(versionOf(parameters));

/**
 * Returns the review in an address, if there is one. The API judges its values.
 *
 * @param {URLSearchParams} parameters
 * @returns {Link | null}
 */
export function readLink(parameters) {
  const game = parameters.get("game");
  if (game === null) {
    return null;
  }
  /** @param {string} name */
  const list = (name) => parameters.get(name)?.split(",").filter(Boolean) ?? [];
  const [width, height = width] = parameters.get("size")?.split("x").map(Number) ?? [];
  const ply = Number.parseInt(parameters.get("ply") ?? "");
  // Version 1 had no way to say that the rule is not known.
  const pie = parameters.get("pie") ?? (versionOf(parameters) === "1" ? "0" : null);
  const [fork, ...variation] = list("line");
  return {
    game,
    size: width && height ? { width, height } : undefined,
    swapRule: pie === null ? undefined : pie === "1",
    line: variation.length ? { ply: Number.parseInt(fork ?? "") || 0, then: variation } : undefined,
    ply: Number.isNaN(ply) ? undefined : ply,
    then: list("then"),
  };
}

/**
 * Returns the set-up in an address, if there is a whole one.
 *
 * @param {URLSearchParams} parameters
 * @returns {Position | null}
 */
export function readSetupLink(parameters) {
  const board = parameters.get("setup")?.split(",") ?? [];
  const size = sizeOf(board);
  const whole =
    isSize(size) && board.every((row) => row.length === size.width && /^[RB.]+$/.test(row));
  return whole ? { board, toMove: parameters.get("toMove") === "blue" ? "blue" : "red" } : null;
}
