// A review's address. docs/page.md gives the format, which later releases must still read.

/** @import {Size} from "../contract.js" */

/**
 * @typedef {object} Link
 * @property {string} game any record that the API reads
 * @property {Size} [size] for a record that holds none
 * @property {boolean} [swapRule]
 * @property {number} [ply]
 * @property {string[]} [then]
 */

const VERSION = "1";

/** @param {Link} link */
export function linkTo({ game, size, swapRule, ply, then = [] }) {
  const fields = Object.entries({
    v: VERSION,
    size: size && `${size.width}x${size.height}`,
    pie: swapRule ? "1" : undefined,
    ply: ply?.toString(),
    then: then.join(",") || undefined,
    game,
  }).flatMap(([name, value]) => (value === undefined ? [] : [[name, value]]));
  return `#review?${new URLSearchParams(fields).toString().replaceAll("%2C", ",")}`;
}

/**
 * Returns the link, or why there is none. The API judges its values.
 *
 * @param {URLSearchParams} parameters
 * @returns {Link | "absent" | "newer"}
 */
export function readLink(parameters) {
  if ((parameters.get("v") ?? VERSION) !== VERSION) {
    return "newer";
  }
  const game = parameters.get("game");
  if (game === null) {
    return "absent";
  }
  const [width, height = width] = parameters.get("size")?.split("x").map(Number) ?? [];
  const ply = Number.parseInt(parameters.get("ply") ?? "");
  return {
    game,
    size: width && height ? { width, height } : undefined,
    swapRule: parameters.get("pie") === "1",
    ply: Number.isNaN(ply) ? undefined : ply,
    then: parameters.get("then")?.split(",").filter(Boolean),
  };
}
