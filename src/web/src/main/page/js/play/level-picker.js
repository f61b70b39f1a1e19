/** @import {Level} from "../api-types.js" */
import { playedGames } from "../games/store.js";
import {
  HIGHEST_LEVEL,
  levelBeside,
  levelName,
  LOWEST_LEVEL,
  NAMED_LEVELS,
  NEWCOMERS_LEVEL,
} from "../levels.js";
import { html, live, nothing } from "../lit.js";
import { redraw } from "../render.js";
import { button, choice, inputOf } from "../ui/controls.js";

const DIAL = "dial";

/**
 * Where the dial is being held. The level changes only when it is let go.
 *
 * @type {number | null}
 */
let held = null;

/**
 * Where the dial stood when it was left for a named level.
 *
 * @type {Level | null}
 */
let leftAt = null;

const lastNumberedLevel = () =>
  leftAt ?? playedGames().find(({ level }) => typeof level === "number")?.level ?? NEWCOMERS_LEVEL;

/**
 * The dial, and the named levels beside it.
 *
 * @param {Level} level
 * @param {(level: Level) => void} change
 */
export function levelPicker(level, change) {
  const isNumbered = typeof level === "number";
  /** @type {[Level | typeof DIAL, string][]} */
  const options = NAMED_LEVELS.map((name) => [name, levelName(name)]);
  options.unshift([DIAL, `${LOWEST_LEVEL}–${HIGHEST_LEVEL}`]);
  return html`
    ${choice("Level", options, isNumbered ? DIAL : level, (chosen) => {
      leftAt = isNumbered ? level : leftAt;
      change(chosen === DIAL ? lastNumberedLevel() : chosen);
    })}
    ${isNumbered ? dialView(level, change) : nothing}
  `;
}

/**
 * @param {number} level
 * @param {(level: Level) => void} change
 */
function dialView(level, change) {
  /** @param {number | null} position */
  const hold = (position) => {
    held = position;
    redraw();
  };
  /** @param {Event} event */
  const letGo = (event) => {
    hold(null);
    change(inputOf(event).valueAsNumber);
  };
  /**
   * @param {string} label
   * @param {1 | -1} step
   */
  const stepButton = (label, step) => {
    const next = levelBeside(level, step);
    return button(label, () => next && change(next), {
      icon: step > 0 ? "plus" : "minus",
      kind: "icon-only",
      enabled: next !== undefined,
      repeats: true,
    });
  };
  // A drag that ends where it began sends no change, so the level itself is never held.
  return html`
    <div class="dial">
      <b aria-hidden="true">${levelName(held ?? level)}</b>
      ${stepButton("Weaker", -1)}
      <input
        type="range"
        aria-label="Level"
        min=${LOWEST_LEVEL}
        max=${HIGHEST_LEVEL}
        .valueAsNumber=${live(held ?? level)}
        @input=${(/** @type {Event} */ event) => {
          const position = inputOf(event).valueAsNumber;
          hold(position === level ? null : position);
        }}
        @change=${letGo}
      />
      ${stepButton("Stronger", 1)}
    </div>
  `;
}
