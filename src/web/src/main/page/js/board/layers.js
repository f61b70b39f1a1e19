// A picture of a board as SVG: the frame, the cells, and what lies over them.

/** @import {Colour} from "../api-types.js" */
/** @import {Geometry, Point} from "./geometry.js" */
import { opponent } from "../format.js";
import { guard, nothing, svg } from "../lit.js";
import { cellName, isCell, stoneOf } from "./cells.js";

/**
 * @typedef {object} Mark A disc on a cell.
 * @property {string} cell
 * @property {string} kind its class in board.css
 * @property {string} [shape] an SVG path, in place of the disc
 * @property {string} [text]
 * @property {string} [spoken] added to the cell's name for a screen reader
 */

/** @typedef {{cells: string[], kind: string}} Line */
/** @typedef {Line & Pick<Mark, "text" | "spoken">} Region Cells that are tinted, or fenced if it has a text. */

/**
 * @typedef {object} Picture
 * @property {string[]} board
 * @property {string} [last] the cell of the last move
 * @property {string[] | null} [chain] the winner's stones
 * @property {Region[]} [regions]
 * @property {Line[]} [lines]
 * @property {Mark[]} [marks]
 * @property {Map<string, number>} [heat] from 0 to 1
 */

/**
 * @param {Picture} picture
 * @param {Geometry} geometry
 * @param {string | null} tabStop null in a diagram
 */
export function layers(picture, geometry, tabStop) {
  const marks = (picture.marks ?? []).filter(({ cell }) => isCell(cell));
  const regions = picture.regions ?? [];
  const spoken = spokenNotes([
    ...regions.flatMap((region) => region.cells.map((cell) => ({ ...region, cell }))),
    ...marks,
  ]);
  const chain = new Set(picture.chain);
  const shape = [geometry.width, geometry.height, geometry.degrees].join();

  /**
   * @param {string} letter
   * @param {number} column
   * @param {number} row
   */
  function cellView(letter, column, row) {
    const cell = cellName(column, row);
    const [last, inChain] = [cell === picture.last, chain.has(cell)];
    const [heat, note] = [picture.heat?.get(cell), spoken.get(cell)];
    return guard([shape, letter, last, inChain, heat, note, cell === tabStop], () => {
      const stone = stoneOf(letter);
      const name = [
        cell,
        stone ?? "empty",
        last && "last move",
        inChain && "winning chain",
        note,
      ].filter(Boolean);
      return svg`
        <g
          class="cell ${stone ?? "empty"} ${last ? "last" : ""} ${inChain ? "in-chain" : ""}"
          transform="translate(${geometry.point(column, row).join()})"
          data-cell=${tabStop ? cell : nothing}
          role=${tabStop ? "gridcell" : nothing}
          aria-label=${tabStop ? name.join(", ") : nothing}
          tabindex=${tabStop ? (cell === tabStop ? 0 : -1) : nothing}
        >
          <polygon class="tile" points=${geometry.hexagon} />
          ${heat ? svg`<polygon class="heat" points=${geometry.hexagon} fill-opacity=${heat} />` : nothing}
          ${stone ? svg`<circle class="stone" r="39" />` : nothing}
          ${stone === "blue" ? svg`<circle class="ring" r="29" />` : nothing}
          ${last ? svg`<circle class="last-move" r="11" />` : nothing}
        </g>`;
    });
  }

  const rows = picture.board.map((line, row) => {
    const cells = [...line].map((letter, column) => cellView(letter, column, row));
    return svg`<g role=${tabStop ? "row" : nothing}>${cells}</g>`;
  });
  const lines = [
    ...(picture.lines ?? []),
    ...(picture.chain ? [{ cells: picture.chain, kind: "chain" }] : []),
  ];
  return svg`
    ${guard([shape], () => frameView(geometry))}
    ${rows}
    <g class="overlays" aria-hidden="true">
      ${regions.map((region) => regionView(region, geometry))}
      ${lines.map((line) => lineView(line, geometry))}
      ${marks.map((mark) => markView(mark, geometry.centre(mark.cell)))}
      ${regions.map(({ cells, text }) => (text ? markView({ kind: "label", text }, geometry.border(cells).spot) : nothing))}
    </g>`;
}

/**
 * Moves to come, as numbered stones. A swap ends them, since it would move those before it.
 *
 * @param {string[]} moves
 * @param {Colour} mover
 * @returns {Mark[]}
 */
export function lineMarks(moves, mover) {
  const end = moves.findIndex((move) => !isCell(move));
  return moves.slice(0, end < 0 ? moves.length : end).map((cell, index) => ({
    cell,
    kind: `ghost ${index % 2 ? opponent(mover) : mover}`,
    text: `${index + 1}`,
  }));
}

/** @param {Mark[]} marks */
function spokenNotes(marks) {
  /** @type {Map<string, string>} */
  const notes = new Map();
  for (const { cell, spoken } of marks) {
    if (spoken) {
      notes.set(cell, notes.has(cell) ? `${notes.get(cell)}, ${spoken}` : spoken);
    }
  }
  return notes;
}

/**
 * @param {Region} region
 * @param {Geometry} geometry
 */
function regionView({ cells, kind, text }, geometry) {
  const tile = (/** @type {string} */ cell) =>
    svg`<polygon points=${geometry.hexagon} transform="translate(${geometry.centre(cell).join()})" />`;
  return svg`<g class="region ${kind}">
    ${text ? svg`<path d=${geometry.border(cells).path} />` : cells.map(tile)}
  </g>`;
}

/** @param {Geometry} geometry */
function frameView(geometry) {
  const edges = geometry
    .edges()
    .map(
      ({ colour, points }) => svg`<polyline class="edge ${colour}" points=${points.join(" ")} />`,
    );
  const labels = geometry
    .labels()
    .map(({ text, point: [x, y] }) => svg`<text class="coordinate" x=${x} y=${y}>${text}</text>`);
  return svg`<g aria-hidden="true" font-size=${geometry.labelSize()}>${edges}${labels}</g>`;
}

/**
 * @param {Line} line
 * @param {Geometry} geometry
 */
function lineView({ cells, kind }, geometry) {
  const points = cells.map((cell) => geometry.centre(cell));
  return svg`<polyline class="line ${kind}" points=${points.join(" ")} />`;
}

/**
 * @param {Omit<Mark, "cell"> & {cell?: string}} mark
 * @param {Point} centre
 */
export function markView({ cell, kind, shape, text }, centre) {
  return svg`
    <g class="mark ${kind}" data-marked=${cell ?? nothing} transform="translate(${centre.join()})">
      ${shape ? svg`<path d=${shape} />` : svg`<circle r="36" />`}${text ? svg`<text>${text}</text>` : nothing}
    </g>`;
}
