// The media queries that the scripts share with layout.css.

import { redraw } from "../render.js";

/** @param {string} query */
export function watchMedia(query) {
  const media = matchMedia(query);
  media.addEventListener("change", redraw);
  return media;
}

/** The cards lie below the board, not beside it. */
export const oneColumn = watchMedia("(max-width: 56.25em), (max-height: 30em)");
export const portraitPhone = watchMedia("(max-width: 37.5em) and (orientation: portrait)");
