// Each side's shortest path and bridges: the overlays, and their switches.

/** @import {Colour, Situation} from "../api-types.js" */
/** @import {Line, Mark} from "./layers.js" */
import { html } from "../lit.js";
import { prefer, preferences } from "../preferences.js";
import { stoneIcon, toggle } from "../ui/controls.js";
import { capital, COLOURS } from "../format.js";
import { stoneAt } from "./cells.js";

/** @param {Colour} colour */
const isShown = (colour) => preferences()[`${colour}Path`];

/**
 * @param {Situation | null} situation
 * @returns {{lines: Line[], marks: Mark[]}}
 */
export function pathOverlays(situation) {
  /** @type {Line[]} */
  const lines = [];
  /** @type {Mark[]} */
  const marks = [];
  for (const colour of COLOURS) {
    if (situation && !situation.winningPath && isShown(colour)) {
      const { path, bridges } = situation.evaluation[colour];
      lines.push({ cells: path ?? [], kind: `path ${colour}` });
      for (const cell of path?.filter((step) => !stoneAt(situation.position.board, step)) ?? []) {
        marks.push({ cell, kind: `step ${colour}`, spoken: `on ${colour}'s shortest path` });
      }
      for (const { ends, carrier } of bridges) {
        const corners = [ends[0], carrier[0], ends[1], carrier[1], ends[0]];
        lines.unshift({ cells: corners.map(String), kind: `bridge ${colour}` });
      }
    }
  }
  return { lines, marks };
}

/** @param {Situation | null} situation */
export function pathSwitches(situation) {
  return COLOURS.map((colour) => {
    const distance = situation?.evaluation[colour].distance;
    const note =
      distance === null ? "cut off" : distance === 0 ? "connected" : `${distance ?? "–"} to go`;
    return toggle(
      html`${stoneIcon(colour)} ${capital(colour)}’s path and bridges <small>${note}</small>`,
      isShown(colour),
      (on) => prefer({ [`${colour}Path`]: on }),
    );
  });
}
