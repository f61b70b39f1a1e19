import { redraw } from "./screen.js";
import { load, save } from "./storage.js";

export const preferences = load("preferences", {
  /** "light" or "dark"; empty follows the system. */
  theme: "",
  /** Empty leaves the choice to config.js. */
  apiAddress: "",
  redPath: false,
  bluePath: false,
  proof: false,
  candidates: true,
  heatMap: false,
  numbers: false,
});

/** @param {Partial<typeof preferences>} changes */
export function prefer(changes) {
  save("preferences", Object.assign(preferences, changes));
  redraw();
}
