// Has the API rewrite games, since the page reads and writes no record itself.

/** @import {GameRecord, Query, Size} from "../contract.js" */
/** @import {Link} from "./link.js" */
import { call, isBadRequest } from "../api.js";

/**
 * Returns the shortest text that holds a game, so that its link is short and leaves out whatever
 * was pasted around it.
 *
 * @param {Query} query
 * @param {GameRecord | null} record
 * @param {AbortSignal} signal
 * @returns {Promise<Pick<Link, "game" | "size">>}
 */
export async function shortestText(query, record, signal) {
  const annotated =
    record &&
    [
      ...Object.values(record.players),
      record.comment,
      ...record.moves.map((move) => move.comment),
    ].some(Boolean);
  /** @type {NonNullable<Query["to"]>[]} */
  const formats = annotated || query.board ? ["sgf"] : ["moves", "sgf"];
  for (const to of formats) {
    try {
      const { text, position } = await call("convert", { ...query, to }, signal);
      /** @type {Size} */
      const size = { width: position.width, height: position.height };
      return to === "moves" ? { game: text.replaceAll(" ", ","), size } : { game: text.trim() };
    } catch (error) {
      if (!isBadRequest(error)) {
        throw error;
      }
    }
  }
  // Only a HexWorld link can hold a swap that turns a rectangle.
  return { game: (await call("convert", { ...query, to: "hexworld" }, signal)).text };
}
