/** @import {Size} from "../api-types.js" */
import { isSize, LONGEST_SIDE } from "../board/cells.js";
import { capital } from "../format.js";
import { html, nothing } from "../lit.js";
import { redraw } from "../render.js";
import { choice, inputOf } from "./controls.js";
import { moveFocus } from "./focus.js";

const USUAL_SIDES = [7, 9, 11, 13, 14, 19];
const OTHER = -1;
export const COMMON_SIZE = { width: 11, height: 11 };

/** The usual sizes, and fields for any other. */
export class SizePicker {
  #otherChosen = false;
  /**
   * What the fields hold, while it is no size.
   *
   * @type {Record<keyof Size, string> | null}
   */
  #refused = null;

  /** Whether the size shown is the one last reported. If not, it leads the visitor to the field. */
  validate() {
    if (this.#refused) {
      moveFocus(document.querySelector(".field :invalid"));
    }
    return !this.#refused;
  }

  /**
   * @param {string} legend
   * @param {Size | undefined} size
   * @param {(size: Size) => void} change
   */
  view(legend, size, change) {
    const isUsual = !size || (size.width === size.height && USUAL_SIDES.includes(size.width));
    const other = this.#otherChosen || !isUsual;
    /** @type {[number, string][]} */
    const options = [...USUAL_SIDES, OTHER].map((side) => [
      side,
      side === OTHER ? "Other" : `${side}`,
    ]);
    return html`
      ${choice(legend, options, other ? OTHER : (size?.width ?? 0), (side) => {
        this.#otherChosen = side === OTHER;
        this.#refused = null;
        if (side !== OTHER) {
          change({ width: side, height: side });
        } else if (!size) {
          change(COMMON_SIZE);
        }
        redraw();
      })}
      ${other && size ? this.#fieldsView(size, change) : nothing}
    `;
  }

  /**
   * @param {Size} size
   * @param {(size: Size) => void} change
   */
  #fieldsView(size, change) {
    const texts = this.#refused ?? { width: `${size.width}`, height: `${size.height}` };
    /** @param {typeof texts} typed */
    const onChange = (typed) => {
      const chosen = { width: Number(typed.width), height: Number(typed.height) };
      this.#otherChosen = true;
      this.#refused = isSize(chosen) ? null : typed;
      if (!this.#refused) {
        change(chosen);
      }
      redraw();
    };
    /** @param {keyof Size} name */
    const field = (name) => html`
      <label class="field">
        ${capital(name)}
        <input
          type="number"
          min="1"
          max=${LONGEST_SIDE}
          required
          .value=${texts[name]}
          @change=${(/** @type {Event} */ event) => onChange({ ...texts, [name]: inputOf(event).value })}
        />
      </label>
    `;
    // The rule is always there, so that a refusal moves no button from under the pointer.
    return html`
      <div class="row">${field("width")}${field("height")}</div>
      <p class="note" role="status">
        ${
          this.#refused
            ? html`<b class="mistake">Each side must be from 1 to ${LONGEST_SIDE}.</b>`
            : `Any size up to ${LONGEST_SIDE}×${LONGEST_SIDE}.`
        }
      </p>
    `;
  }
}
