/** @import {Picture} from "../board/layers.js" */
import { diagramView } from "../board/board.js";
import { emptyBoard } from "../board/cells.js";
import { html } from "../lit.js";
import { pairMarks } from "./pairing.js";

/**
 * @param {Picture} picture
 * @param {string} caption
 */
const figure = (picture, caption) =>
  html`<figure>
    ${diagramView(picture, caption)}
    <figcaption aria-hidden="true">${caption}</figcaption>
  </figure>`;

export const chainFigure = figure(
  { board: ["...R.", ".BRB.", "B.RB.", ".RB..", ".R..."], chain: ["d1", "c2", "c3", "b4", "b5"] },
  "Red has joined its two edges, and wins.",
);

export const bridgeFigure = figure(
  {
    board: ["....", ".R..", "..R.", "...."],
    lines: [{ cells: ["b2", "c2", "c3", "b3", "b2"], kind: "bridge red" }],
    marks: ["c2", "b3"].map((cell) => ({ cell, kind: "step red" })),
  },
  "A bridge: if blue takes one cell between the stones, red takes the other.",
);

export const fullBoardFigure = figure(
  {
    board: ["RRBRB", "BBRRB", "RBBRR", "RRBBB", "BRRBR"],
    chain: ["a2", "b2", "b3", "c3", "c4", "d4", "e4"],
  },
  "Fill the board in any way you like: exactly one colour gets across.",
);

export const pairingFigure = figure(
  { board: emptyBoard({ width: 4, height: 5 }), marks: pairMarks(4) },
  "Blue has the shorter way, and answers each red stone on the other cell with its letter.",
);
