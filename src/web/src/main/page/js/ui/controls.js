/** @import {Colour} from "../api-types.js" */
/** @import {Job} from "../job.js" */
/** @import {IconName} from "./icons.js" */
import { html, live, nothing } from "../lit.js";
import { icon } from "./icons.js";

/**
 * A button that is not enabled can still hold the keyboard's focus, which `disabled` would drop.
 *
 * @param {string} label
 * @param {() => void} act
 * @param {object} [options]
 * @param {IconName} [options.icon]
 * @param {boolean} [options.enabled]
 * @param {"primary" | "quiet" | "icon-only"} [options.kind]
 * @param {boolean} [options.pressed] for a button that switches something on and off
 * @param {boolean} [options.repeats] each press of a double press counts
 * @param {boolean} [options.takesFocus] a focus that has lost its place comes here
 */
export function button(
  label,
  act,
  { icon: name, enabled = true, kind, pressed, repeats, takesFocus } = {},
) {
  return html`
    <button
      type="button"
      class="button ${kind}"
      title=${kind === "icon-only" ? label : nothing}
      aria-disabled=${!enabled}
      aria-pressed=${pressed ?? nothing}
      ?data-repeats=${repeats}
      ?data-focus-home=${takesFocus}
      @click=${() => enabled && act()}
    >
      ${name && icon(name)}<span class=${kind === "icon-only" ? "visually-hidden" : ""}
        >${label}</span
      >
    </button>
  `;
}

/**
 * @param {unknown} label
 * @param {boolean} on
 * @param {(on: boolean) => void} change
 */
export function toggle(label, on, change) {
  return html`
    <label class="toggle">
      <span>${label}</span>
      <input type="checkbox" role="switch" .checked=${live(on)} @change=${() => change(!on)} />
    </label>
  `;
}

/**
 * Radio buttons in one strip.
 *
 * @template Value
 * @param {string} legend
 * @param {[Value, unknown][]} options each value with its label
 * @param {Value} chosen
 * @param {(value: Value) => void} choose
 */
export function choice(legend, options, chosen, choose) {
  return html`
    <fieldset class="choice">
      <legend>${legend}</legend>
      <div>
        ${options.map(
          ([value, label]) => html`
            <label>
              <input
                type="radio"
                name=${legend}
                .checked=${live(value === chosen)}
                @change=${() => choose(value)}
              />
              <span>${label}</span>
            </label>
          `,
        )}
      </div>
    </fieldset>
  `;
}

/** @param {Colour} colour */
export const stoneIcon = (colour) => html`<span class="stone-icon ${colour}"></span>`;

/**
 * The lines above a board, which say what it shows.
 *
 * @param {{colour?: Colour, headline: unknown, detail: unknown, tag?: unknown}} status
 */
export const statusView = ({ colour, headline, detail, tag }) => html`
  <header class="status">
    ${colour && stoneIcon(colour)}
    <div>
      <h2>${headline}</h2>
      <p>${detail}</p>
    </div>
    ${tag ? html`<p class="tag">${tag}</p>` : nothing}
  </header>
`;

export const thinkingDots = html`<span class="thinking"><i></i><i></i><i></i></span>`;

/**
 * The first failure among some jobs, with a button that retries them all.
 *
 * @param {Job[]} jobs
 */
export function failureView(...jobs) {
  const failures = jobs.flatMap((job) => job.failure ?? []);
  return (
    failures[0] &&
    html`
      <div class="failure" role="alert">
        <p>${failures[0].message}</p>
        ${button("Try again", () => failures.forEach((failure) => failure.retry()))}
      </div>
    `
  );
}

/** @param {Event} event */
export const inputOf = (event) => /** @type {HTMLInputElement} */ (event.target);
