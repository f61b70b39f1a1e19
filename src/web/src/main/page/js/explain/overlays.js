// An explanation as marks on the board. Each kind has a shape of its own.

/** @import {Answers, Colour, Connection} from "../api-types.js" */
/** @import {Mark, Region} from "../board/layers.js" */
import { emptyCount } from "../board/cells.js";
import { lineMarks } from "../board/layers.js";
import { COLOURS } from "../format.js";
import { preferences } from "../preferences.js";

/** @typedef {"connections" | "carrier" | "line" | "mustplay" | "dead" | "captured"} Layer */

/** @typedef {{regions: Region[], marks: Mark[]}} Overlays */

export const SHAPES = {
  mustplay: "M0-43 43 0 0 43-43 0z",
  dead: "M-15-15 15 15M15-15-15 15",
  captured: "M-14-14h28v28h-28z",
};

/**
 * The connections that need any cells, each with a letter.
 *
 * @param {Answers["solve"] | null} answer
 * @returns {(Connection & {letter: string})[]}
 */
export const letteredConnections = (answer) =>
  (answer?.connections ?? [])
    .filter(({ cells }) => cells.length > 0)
    .map((connection, index) => ({
      ...connection,
      letter: index < 26 ? String.fromCharCode(65 + index) : `${index + 1}`,
    }));

/**
 * Without a threat, the mustplay is the whole board.
 *
 * @param {Answers["solve"]} answer
 */
export const isThreatened = ({ mustplay, position }) =>
  mustplay !== null && mustplay.length < emptyCount(position.board);

/**
 * @param {string[]} cells
 * @param {Colour | null} colour
 * @param {string} spoken
 * @returns {Overlays}
 */
export const carrierOverlays = (cells, colour, spoken) => ({
  regions: cells.length ? [{ cells, kind: `carrier ${colour}` }] : [],
  marks: cells.map((cell) => ({ cell, kind: `needed ${colour}`, spoken })),
});

/**
 * @param {Answers["solve"] | null} answer
 * @returns {Overlays}
 */
export function explanationOverlays(answer) {
  if (!answer) {
    return { regions: [], marks: [] };
  }
  const { provenWinner: winner, position, move } = answer;
  const shown = preferences();
  /** @type {(cells: string[] | null | undefined, mark: Omit<Mark, "cell">) => Mark[]} */
  const each = (cells, mark) => (cells ?? []).map((cell) => ({ cell, ...mark }));
  const fences = (shown.connections ? letteredConnections(answer) : []).map(
    ({ cells, letter, name }) => ({
      cells,
      kind: `connection ${winner}`,
      text: letter,
      spoken: `${name ?? "connection"} ${letter}`,
    }),
  );
  const carrier = carrierOverlays(
    (shown.carrier && answer.carrier) || [],
    winner,
    "in the carrier",
  );
  const marks = [
    carrier.marks,
    shown.mustplay &&
      isThreatened(answer) &&
      each(answer.mustplay, { kind: "mustplay", shape: SHAPES.mustplay, spoken: "mustplay" }),
    shown.dead && each(answer.dead, { kind: "dead", shape: SHAPES.dead, spoken: "dead" }),
    shown.captured &&
      COLOURS.flatMap((colour) =>
        each(answer.captured?.[colour], {
          kind: `captured ${colour}`,
          shape: SHAPES.captured,
          spoken: `captured by ${colour}`,
        }),
      ),
    shown.line &&
      lineMarks(answer.line ?? [], position.toMove).map((mark) => ({
        ...mark,
        spoken: `move ${mark.text} of the line`,
      })),
    move && each([move], { kind: "winning", spoken: "wins" }),
  ].flatMap((layer) => layer || []);
  return { regions: [...carrier.regions, ...fences], marks };
}
