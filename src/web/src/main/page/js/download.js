/** @import {Query} from "./api-types.js" */
import { call } from "./api.js";

/**
 * Saves a game as an SGF file.
 *
 * @param {Query} query
 * @param {string} name
 * @param {AbortSignal} signal
 */
export async function downloadSgf(query, name, signal) {
  const { text } = await call("convert", { ...query, to: "sgf" }, signal);
  const href = URL.createObjectURL(new Blob([text], { type: "application/x-go-sgf" }));
  Object.assign(document.createElement("a"), { href, download: `${name}.sgf` }).click();
  URL.revokeObjectURL(href);
}
