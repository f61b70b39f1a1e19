/** File systems take 255, and a browser may add a number. */
const LONGEST_NAME_BYTES = 200;

/**
 * Saves SGF as a file that is named after a game's title.
 *
 * @param {string} sgf
 * @param {string} title
 */
export function downloadSgf(sgf, title) {
  const words = title.replaceAll("×", "x").match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const whole = words.join("-");
  const { read } = new TextEncoder().encodeInto(whole, new Uint8Array(LONGEST_NAME_BYTES));
  const download = `${whole.slice(0, read)}.sgf`;
  const href = URL.createObjectURL(new Blob([sgf], { type: "application/x-go-sgf" }));
  Object.assign(document.createElement("a"), { href, download }).click();
  URL.revokeObjectURL(href);
}
