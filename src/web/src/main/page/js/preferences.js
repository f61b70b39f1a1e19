import { redraw } from "./render.js";
import { read, update, withDefaults } from "./storage.js";

const DEFAULTS = {
  /** "light" or "dark"; empty follows the system. early-theme.js reads it too. */
  theme: "",
  /** Empty leaves the choice to config.js. */
  apiAddress: "",
  /** One of ORIENTATIONS in board/orientation.js; empty suits the screen. */
  orientation: "",
  redPath: false,
  bluePath: false,
  proof: false,
  candidates: true,
  heatMap: false,
  numbers: false,
  swapMap: true,
  explain: false,
  // What an explanation draws. The line would cover the rest.
  connections: true,
  carrier: true,
  line: false,
  mustplay: true,
  dead: true,
  captured: true,
  puzzleSize: 7,
  puzzleDifficulty: "easy",
};

export const preferences = () => withDefaults(read("preferences"), DEFAULTS);

/** @param {Partial<typeof DEFAULTS>} changes */
export function prefer(changes) {
  update("preferences", changes);
  redraw();
}
