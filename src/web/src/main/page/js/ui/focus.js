// Keeps the keyboard's focus on something useful and in view while the page is redrawn.
//
// When the focused control goes, the nearest element with `data-focus-holder` that stays holds the
// focus, until it has a `data-focus-home` to pass it to: a control, or a group of them.

const HOME = `:is([data-focus-home]:is(button, textarea, h2),
  [data-focus-home] :is(a, button, [tabindex="0"])):not([aria-disabled="true"])`;

let usingPointer = false;
/** @type {"view" | "focus" | null} */
let boardWantedFor = null;
/** @type {Element | null} */
let focusedByPage = null;
/** @type {Element | null} */
let holder = null;

addEventListener("keydown", () => (usingPointer = false), true);
addEventListener(
  "pointerdown",
  () => {
    usingPointer = true;
    holder = null;
  },
  true,
);

/** @param {EventTarget | null} target */
export const wasFocusedByPage = (target) => target === focusedByPage;

/**
 * @param {Element | null | undefined} element
 * @param {FocusOptions} [options]
 */
export function moveFocus(element, options) {
  if (element instanceof HTMLElement || element instanceof SVGElement) {
    focusedByPage = element;
    element.focus(options);
  }
}

/** For a control whose effect is on the board: the next drawing brings the board into view. */
export function revealBoard() {
  boardWantedFor = "view";
}

/** For a control after which one plays: the keyboard's focus goes to the board too. */
export function focusBoard() {
  boardWantedFor = "focus";
}

/** @param {() => void} draw */
export function drawKeepingFocus(draw) {
  const focused = document.activeElement;
  const nearestHolder = focused?.closest("[data-focus-holder]");
  draw();
  const main = document.querySelector("main");
  if (focused && !focused.isConnected) {
    hold(nearestHolder?.isConnected ? nearestHolder : main);
  } else if (focused !== document.activeElement) {
    // Reordering a list drops the focus too.
    moveFocus(focused, { preventScroll: true });
  }
  if (boardWantedFor) {
    scrollToBoard();
    if (boardWantedFor === "focus" || !isInView(document.activeElement)) {
      hold(main);
    }
    boardWantedFor = null;
  }
  if (holder && holder === document.activeElement) {
    const home = holder.querySelector(HOME);
    if (home?.closest(".board-panel")) {
      scrollToBoard();
    }
    moveFocus(home);
  }
}

/** @param {Element | null} element */
function hold(element) {
  moveFocus(element, { preventScroll: true });
  // After a click, a focus on the board would take the arrow keys from a review.
  holder = usingPointer ? null : element;
}

function scrollToBoard() {
  const panel = document.querySelector(".board-panel");
  if (panel && ![".status", ".board"].every((part) => isInView(panel.querySelector(part)))) {
    panel.scrollIntoView({ block: "start" });
  }
}

/** @param {Element | null} element */
function isInView(element) {
  const box = element?.getBoundingClientRect();
  return box !== undefined && box.top >= 0 && box.bottom <= innerHeight;
}
