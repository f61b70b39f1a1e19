// The page is drawn as a whole from its state, and lit-html touches only what changed.

let draw = () => {};
let scheduled = false;

/** @param {() => void} drawPage */
export function drawWith(drawPage) {
  draw = drawPage;
  redraw();
}

/** Draws once, after the present handler has made all of its changes. */
export function redraw() {
  if (!scheduled) {
    scheduled = true;
    queueMicrotask(() => {
      scheduled = false;
      draw();
    });
  }
}

/**
 * Has a screen reader say something.
 *
 * @param {string} text
 */
export function announce(text) {
  const log = document.getElementById("announcements");
  log?.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (log && log.childElementCount > 4) {
    log.firstElementChild?.remove();
  }
}

/** @returns {Promise<void>} */
export const nextPaint = () =>
  new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
