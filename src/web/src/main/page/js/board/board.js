// A board that knows no rules: it draws what it is given, and reports the cell that is chosen.

/** @import {Colour} from "../api-types.js" */
/** @import {Picture} from "./layers.js" */
import { html } from "../lit.js";
import { redraw } from "../render.js";
import { sizeName } from "../format.js";
import { cellName, isCell, placeOf, sizeOf } from "./cells.js";
import { Geometry } from "./geometry.js";
import { layers } from "./layers.js";
import { degreesFor } from "./orientation.js";

/** @type {Record<string, [right: number, down: number]>} */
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
 * @param {{takesFocus?: boolean}} [options] whether a focus that has lost its place comes here
 */
export function boardView(picture, mover, choose, { takesFocus = true } = {}) {
  const { width, height } = sizeOf(picture.board);
  const geometry = new Geometry(width, height, degreesFor({ width, height }));
  const focus = isCell(focusedCell) ? placeOf(focusedCell) : null;
  const tabStop =
    focus && focus.column < width && focus.row < height
      ? focusedCell
      : cellName(width >> 1, height >> 1);
  return html`
    <svg
      class="board ${picture.chain ? "won" : ""}"
      viewBox=${geometry.viewBox()}
      role="grid"
      ?data-focus-home=${takesFocus}
      aria-label="Board, ${sizeName(geometry)}. Arrow keys move, Enter plays."
      @pointerover=${previewStone}
      @pointerleave=${previewStone}
      @pointerdown=${previewStone}
      @mousedown=${keepArrowKeysFree}
      @click=${(/** @type {Event} */ event) => withCell(event, choose)}
      @keydown=${(/** @type {KeyboardEvent} */ event) =>
        withCell(event, (cell) => onKey(event, cell, geometry, choose))}
    >
      ${layers(picture, geometry, tabStop)}
      <circle class="preview ${mover}" aria-hidden="true" />
    </svg>
  `;
}

/**
 * @param {Picture} picture
 * @param {string} description
 */
export function diagramView(picture, description) {
  const { width, height } = sizeOf(picture.board);
  const geometry = new Geometry(width, height, 0);
  return html`
    <svg class="board" viewBox=${geometry.viewBox()} role="img" aria-label=${description}>
      ${layers(picture, geometry, null)}
    </svg>
  `;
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
 * One circle follows the mouse. With :hover, each change of turn would restyle every cell.
 *
 * @param {PointerEvent} event
 */
function previewStone({ type, pointerType, target, currentTarget }) {
  const cell =
    type === "pointerover" &&
    pointerType === "mouse" &&
    target instanceof Element &&
    target.closest(".empty");
  const preview = /** @type {Element} */ (currentTarget).querySelector(".preview");
  preview?.setAttribute("transform", (cell && cell.getAttribute("transform")) || "");
  preview?.setAttribute("r", cell ? "39" : "0");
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
function onKey(event, cell, geometry, choose) {
  const step = STEPS[event.key];
  if (event.altKey || event.metaKey) {
    return;
  }
  if (step) {
    const { column, row } = placeOf(cell);
    const [columns, rows] = geometry.stepTowards(step);
    focusedCell = cellName(
      clamp(column + columns, geometry.width),
      clamp(row + rows, geometry.height),
    );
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
