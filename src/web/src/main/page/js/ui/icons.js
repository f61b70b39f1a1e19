import { html } from "../lit.js";

/** Strokes on a grid of 24 by 24. */
const PATHS = {
  undo: "M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-4",
  hint: "M9.5 21h5M9 17.5v-1c0-2-3-3.5-3-7.5a6 6 0 0 1 12 0c0 4-3 5.5-3 7.5v1z",
  why: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5 21 21",
  flag: "M5 21V4m0 1c5-3 9 3 14 0v9c-5 3-9-3-14 0",
  swap: "m16 3 4 4-4 4M20 7H5m3 14-4-4 4-4m-4 4h15",
  graph: "M4 4v16h16M8 15l4-5 3 3 5-7",
  first: "M6 5v14M18 5l-7 7 7 7",
  previous: "m15 5-7 7 7 7",
  next: "m9 5 7 7-7 7",
  last: "M18 5v14M6 5l7 7-7 7",
  minus: "M5 12h14",
  plus: "M5 12h14M12 5v14",
  edit: "m4 20 1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  open: "M3 19V5h6l2 3h10v11z",
  download: "M12 4v11m-5-4 5 5 5-5M5 20h14",
  link: "m9 15 6-6M11 6l1-1a4.95 4.95 0 0 1 7 7l-1 1m-5 5-1 1a4.95 4.95 0 0 1-7-7l1-1",
  away: "M14 4h6v6m0-6-9 9M10 6H4v14h14v-6",
  comment: "M4 5h16v11H10l-6 4z",
  list: "M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5",
  play: "M8 5v14l11-7z",
  bin: "M5 7h14M10 4h4M7 7l1 13h8l1-13",
  moon: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z",
  sun: "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zm0-6v2m0 16v2M2 12h2m16 0h2M5 5l1.4 1.4m11.2 11.2L19 19M5 19l1.4-1.4M17.6 6.4 19 5",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
