// How the board is turned. It is never mirrored, so a shape looks the same in each orientation.

/** @import {Size} from "../api-types.js" */
import { html, live } from "../lit.js";
import { prefer, preferences } from "../preferences.js";
import { inputOf } from "../ui/controls.js";
import { portraitPhone } from "../ui/viewport.js";

const UPRIGHT_DEGREES = 30;
const ORIENTATIONS = [
  { id: "", name: "Automatic" },
  { id: "flat", name: "Flat", degrees: 0 },
  { id: "diamond", name: "Diamond", degrees: -30 },
  { id: "upright", name: "Upright", degrees: UPRIGHT_DEGREES },
  { id: "blue", name: "Turned for blue", degrees: -60 },
];

/** Beyond this many cells across, a flat board on a phone has cells under 24 px. */
const WIDEST_ON_A_PHONE = 13.5;

/** @param {Size} size */
export function degreesFor({ width, height }) {
  const { orientation } = preferences();
  const tooWide = portraitPhone.matches && width + height / 2 > WIDEST_ON_A_PHONE;
  const chosen = ORIENTATIONS.find(({ id }) => id === orientation);
  return chosen?.degrees ?? (tooWide ? UPRIGHT_DEGREES : 0);
}

export const orientationView = () => html`
  <label class="toggle">
    <span>Orientation</span>
    <select
      @change=${(/** @type {Event} */ event) => prefer({ orientation: inputOf(event).value })}
    >
      ${ORIENTATIONS.map(
        ({ id, name }) =>
          html`<option value=${id} .selected=${live(id === preferences().orientation)}>
            ${name}
          </option>`,
      )}
    </select>
  </label>
`;
