// Has the API rewrite games, since the page reads and writes no record itself.

/** @import {Query,  Size} from "../api-types.js" */
/** @import {Source} from "./link.js" */
import { call, hasStatus } from "../api.js";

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
