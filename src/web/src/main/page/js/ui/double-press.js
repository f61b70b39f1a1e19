// A double click, or Enter twice, is one action. The first press redraws the page, so the second
// would hit whatever took the control's place. A control within `data-repeats` takes both.

import { wasFocusedByPage } from "./focus.js";

/** The usual setting of a system's double click. */
const INTERVAL_MS = 500;
const SAME_SPOT_PX = 12;
const CONTROLS = "a, button, [data-cell]";

/** @type {{control: Element, event: Event} | null} */
let firstPress = null;

/**
 * @param {Event} first
 * @param {Event} second
 */
function isAimedAlike(first, second) {
  if (first instanceof MouseEvent && second instanceof MouseEvent) {
    return Math.hypot(first.x - second.x, first.y - second.y) <= SAME_SPOT_PX;
  }
  return (
    first.type === second.type &&
    (second.target === firstPress?.control || wasFocusedByPage(second.target))
  );
}

/** @param {Event} event */
function onPress(event) {
  const control = event.target instanceof Element ? event.target.closest(CONTROLS) : null;
  const isHeldKey = event instanceof KeyboardEvent && event.repeat;
  const isSecond =
    firstPress &&
    (isHeldKey || event.timeStamp - firstPress.event.timeStamp < INTERVAL_MS) &&
    isAimedAlike(firstPress.event, event);
  if (isSecond && !(control === firstPress?.control && control?.closest("[data-repeats]"))) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    firstPress = control && { control, event };
  }
}

export function ignoreDoublePresses() {
  // A click without a count comes from a key or a script.
  addEventListener("click", (event) => event.detail > 0 && onPress(event), true);
  addEventListener(
    "keydown",
    (event) => (event.key === "Enter" || event.key === " " ? onPress(event) : (firstPress = null)),
    true,
  );
}
