// Has the API read and rewrite games, since the page reads and writes no record itself.

/** @import {Query, Size} from "../api-types.js" */
/** @import {Link, Source} from "./link.js" */
import { ApiError, call, hasStatus, unlessRefused } from "../api.js";
import { LONGEST_SIDE } from "../board/cells.js";
import { linkTo, LONGEST_ADDRESS } from "./link.js";

/**
 * SGF can hold names, comments and branches, which no shorter form keeps.
 *
 * @param {string} [text]
 */
export const isSgf = (text = "") => /\(\s*;/.test(text);

/**
 * Returns the shortest text that holds a game, so that its link is short and leaves out whatever
 * was pasted around it.
 *
 * @param {Query} query
 * @param {AbortSignal} signal
 * @returns {Promise<Source>}
 */
export async function shortestText(query, signal) {
  /** @type {NonNullable<Query["to"]>[]} */
  const formats = query.board || isSgf(query.game) ? ["sgf"] : ["moves", "sgf"];
  for (const to of formats) {
    try {
      const { text, position } = await call("convert", { ...query, to }, signal);
      /** @type {Size} */
      const size = { width: position.width, height: position.height };
      return to === "moves" ? { game: text.replaceAll(" ", ","), size } : { game: text.trim() };
    } catch (error) {
      if (!hasStatus(error, 400)) {
        throw error;
      }
    }
  }
  // Only a HexWorld link can hold a swap that turns a rectangle.
  return { game: (await call("convert", { ...query, to: "hexworld" }, signal)).text };
}

/**
 * Returns the review of a game that the visitor brought.
 *
 * @param {{game: string, gameNumber?: number}} text
 * @param {Size | undefined} size for a text that states none
 * @param {AbortSignal} signal
 * @returns {Promise<Link>}
 */
export async function readRecord(text, size, signal) {
  const {
    query,
    situation: { record },
  } = await readOnRightSize(text, size, signal);
  const source = await shortestText({ ...query, ply: record?.plies }, signal);
  const link = { ...source, swapRule: record?.swapRule ?? undefined, ply: record?.ply };
  if (linkTo(link).length > LONGEST_ADDRESS) {
    throw new ApiError(
      "This record is too long for a browser’s address, where a review keeps it.",
      413,
    );
  }
  return link;
}

/**
 * @param {{game: string, gameNumber?: number}} text
 * @param {Size | undefined} size
 * @param {AbortSignal} signal
 */
async function readOnRightSize(text, size, signal) {
  /** @param {Size} [given] */
  const readOn = async (given) => {
    const query = { ...text, ...given };
    return { query, situation: await call("evaluate", query, signal) };
  };
  if (!size || !text.game.trim()) {
    return readOn();
  }
  return readOn(size).catch(async (error) => {
    await unlessRefused(error);
    // The text either states another size, or is at fault. If it states none, any large one fits.
    const alone = await readOn().catch(unlessRefused);
    const larger = alone && otherThan(alone.situation.position);
    if (!larger || (await readOn(larger).catch(unlessRefused))) {
      throw error;
    }
    return alone;
  });
}

/** @param {Size} board */
const otherThan = ({ width }) => ({
  width: width === LONGEST_SIDE ? width - 1 : LONGEST_SIDE,
  height: LONGEST_SIDE,
});
