// A board that knows no rules: it draws what it is given, and reports the cell that is chosen.

/** @import {Colour} from "../contract.js" */
import { html, nothing, svg } from "../lit.js";
import { redraw } from "../screen.js";
import { sizeName } from "../words.js";
import { cellName, isCell, placeOf, sizeOf, stoneAt } from "./cells.js";
import { Geometry, HEXAGON } from "./geometry.js";

/**
 * @typedef {object} Mark A disc on a cell.
 * @property {string} cell
 * @property {string} kind its class in board.css
 * @property {string} [text]
 * @property {string} [spoken] added to the cell's name for a screen reader
 */

/** @typedef {{cells: string[], kind: string}} Line */

/**
 * @typedef {object} Picture
 * @property {string[]} board
 * @property {string} [last] the cell of the last move
 * @property {string[] | null} [chain] the winner's stones
 * @property {Line[]} [lines]
 * @property {Mark[]} [marks]
 * @property {Map<string, number>} [heat] from 0 to 1
 */

/** Beyond this many cells across, a lying rhombus on a phone has cells under 24 px. */
const WIDEST_ON_A_PHONE = 13.5;
const phone = matchMedia("(max-width: 600px) and (orientation: portrait)");
phone.addEventListener("change", redraw);

/** @type {Record<string, [columns: number, rows: number]>} */
const STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
  PageUp: [0, -Infinity],
  PageDown: [0, Infinity],
};

/** The board is one stop for the Tab key: this cell. */
let focusedCell = "";

/**
 * @param {Picture} picture
 * @param {Colour | null} mover whose stone a click would place, if anyone's
 * @param {(cell: string) => void} choose
 */
export function boardView(picture, mover, choose) {
  const { width, height } = sizeOf(picture.board);
  const geometry = new Geometry(
    width,
    height,
    phone.matches && width + height / 2 > WIDEST_ON_A_PHONE,
  );
  const focus = isCell(focusedCell) ? placeOf(focusedCell) : null;
  const tabStop =
    focus && focus.column < width && focus.row < height
      ? focusedCell
      : cellName(width >> 1, height >> 1);
  return html`
    <svg
      class="board ${mover ? `${mover}-to-play` : ""} ${picture.chain ? "won" : ""}"
      viewBox=${geometry.viewBox()}
      role="grid"
      aria-label="Board, ${sizeName(geometry)}. Arrow keys move, Enter plays."
      @mousedown=${keepArrowKeysFree}
      @click=${(/** @type {Event} */ event) => withCell(event, choose)}
      @keydown=${(/** @type {KeyboardEvent} */ event) =>
        withCell(event, (cell) => onKey(event, cell, geometry, choose))}
    >
      ${layers(picture, geometry, tabStop)}
    </svg>
  `;
}

/**
 * @param {Picture} picture
 * @param {string} description
 */
export function diagramView(picture, description) {
  const { width, height } = sizeOf(picture.board);
  const geometry = new Geometry(width, height, false);
  return html`
    <svg class="board" viewBox=${geometry.viewBox()} role="img" aria-label=${description}>
      ${layers(picture, geometry, null)}
    </svg>
  `;
}

/**
 * @param {Picture} picture
 * @param {Geometry} geometry
 * @param {string | null} tabStop null in a diagram
 */
function layers(picture, geometry, tabStop) {
  const marks = (picture.marks ?? []).filter(({ cell }) => isCell(cell));
  const lines = [
    ...(picture.lines ?? []),
    ...(picture.chain ? [{ cells: picture.chain, kind: "chain" }] : []),
  ];
  const spoken = new Map(
    marks.filter((mark) => mark.spoken).map((mark) => [mark.cell, mark.spoken]),
  );
  const chain = new Set(picture.chain);

  /** @param {string} cell */
  const cellView = (cell) => {
    const stone = stoneAt(picture.board, cell);
    const last = cell === picture.last;
    const heat = picture.heat?.get(cell);
    const name = [cell, stone ?? "empty", last && "last move", spoken.get(cell)].filter(Boolean);
    return svg`
      <g
        class="cell ${stone ?? "empty"} ${last ? "last" : ""} ${chain.has(cell) ? "in-chain" : ""}"
        transform="translate(${geometry.centre(cell).join()})"
        data-cell=${tabStop ? cell : nothing}
        role=${tabStop ? "gridcell" : nothing}
        aria-label=${tabStop ? name.join(", ") : nothing}
        tabindex=${tabStop ? (cell === tabStop ? 0 : -1) : nothing}
      >
        <polygon class="tile" points=${HEXAGON} />
        ${heat ? svg`<polygon class="heat" points=${HEXAGON} fill-opacity=${heat} />` : nothing}
        <circle class="stone" r="39" />
        ${stone === "blue" ? svg`<circle class="ring" r="29" />` : nothing}
        ${last ? svg`<circle class="last-move" r="11" />` : nothing}
      </g>`;
  };

  return svg`
    <g aria-hidden="true" font-size=${geometry.labelSize()}>
      ${geometry.edges().map(({ colour, points }) => svg`<polyline class="edge ${colour}" points=${points.join(" ")} />`)}
      ${geometry.labels().map(({ text, point: [x, y] }) => svg`<text class="coordinate" x=${x} y=${y}>${text}</text>`)}
    </g>
    ${picture.board.map(
      (line, row) => svg`
        <g role=${tabStop ? "row" : nothing}>
          ${[...line].map((_, column) => cellView(cellName(column, row)))}
        </g>`,
    )}
    <g class="overlays" aria-hidden="true">
      ${lines.map(({ cells, kind }) => svg`<polyline class="line ${kind}" points=${cells.map((cell) => geometry.centre(cell)).join(" ")} />`)}
      ${marks.map(
        ({ cell, kind, text }) => svg`
          <g class="mark ${kind}" data-marked=${cell} transform="translate(${geometry.centre(cell).join()})">
            <circle r="36" /><text>${text}</text>
          </g>`,
      )}
    </g>`;
}

/**
 * @param {Event} event
 * @param {(cell: string) => void} use
 */
function withCell({ target }, use) {
  const cell =
    target instanceof Element && target.closest("[data-cell]")?.getAttribute("data-cell");
  if (cell) {
    use(cell);
  }
}

/**
 * A click does not focus the board, so that the arrow keys go on stepping through a review.
 *
 * @param {Event} event
 */
function keepArrowKeysFree(event) {
  event.preventDefault();
  /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
}

/**
 * @param {KeyboardEvent} event
 * @param {string} cell
 * @param {Geometry} geometry
 * @param {(cell: string) => void} choose
 */
function onKey(event, cell, { width, height }, choose) {
  const step = STEPS[event.key];
  if (event.altKey || event.metaKey) {
    return;
  }
  if (step) {
    const { column, row } = placeOf(cell);
    focusedCell = cellName(clamp(column + step[0], width), clamp(row + step[1], height));
    /** @type {SVGElement | null} */ (
      document.querySelector(`[data-cell="${focusedCell}"]`)
    )?.focus();
    redraw();
    event.preventDefault();
  } else if (event.key === "Enter" || event.key === " ") {
    choose(cell);
    event.preventDefault();
  }
}

/**
 * @param {number} index
 * @param {number} length
 */
const clamp = (index, length) => Math.max(0, Math.min(length - 1, index));
