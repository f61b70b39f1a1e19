/** @import {Size} from "../contract.js" */
import { html, nothing } from "../lit.js";
import { redraw } from "../screen.js";
import { capital } from "../words.js";
import { choice, inputOf } from "./controls.js";

const USUAL_SIDES = [7, 9, 11, 13, 14, 19];
const LONGEST_SIDE = 32;
const OTHER = -1;
export const COMMON_SIZE = { width: 11, height: 11 };

/** @param {unknown} side */
export const isSide = (side) =>
  Number.isInteger(side) && Number(side) >= 1 && Number(side) <= LONGEST_SIDE;

/** The usual sizes, and fields for any other. */
export class SizePicker {
  #otherChosen = false;

  /**
   * @param {string} legend
   * @param {Size} size 0 by 0 until one is chosen
   * @param {(size: Size) => void} change
   */
  view(legend, size, change) {
    const other =
      this.#otherChosen || size.width !== size.height || ![0, ...USUAL_SIDES].includes(size.width);
    /** @type {[number, string][]} */
    const options = [...USUAL_SIDES, OTHER].map((side) => [
      side,
      side === OTHER ? "Other" : `${side}`,
    ]);
    /** @param {"width" | "height"} name */
    const field = (name) => html`
      <label class="field">
        ${capital(name)}
        <input
          type="number"
          min="1"
          max=${LONGEST_SIDE}
          required
          .value=${`${size[name]}`}
          @change=${(/** @type {Event} */ event) => {
            this.#otherChosen = true;
            if (inputOf(event).reportValidity()) {
              change({
                width: size.width,
                height: size.height,
                [name]: inputOf(event).valueAsNumber,
              });
            }
          }}
        />
      </label>
    `;
    return html`
      ${choice(legend, options, other ? OTHER : size.width, (side) => {
        this.#otherChosen = side === OTHER;
        if (side !== OTHER) {
          change({ width: side, height: side });
        } else if (size.width === 0) {
          change(COMMON_SIZE);
        }
        redraw();
      })}
      ${other ? html`<div class="row">${field("width")}${field("height")}</div>` : nothing}
    `;
  }
}
