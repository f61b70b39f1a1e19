// The pairing strategy, on a board that is one row higher than wide, and a game against it. The
// page plays it alone, to show that it takes no engine.

/** @import {Mark} from "../board/layers.js" */
import { boardView } from "../board/board.js";
import {
  cellName,
  emptyBoard,
  isTaken,
  NEIGHBOURS,
  placeOf,
  stoneAt,
  withStone,
} from "../board/cells.js";
import { moveSentence } from "../format.js";
import { html } from "../lit.js";
import { announce, redraw } from "../render.js";
import { button, statusView } from "../ui/controls.js";

const SIZE = { width: 6, height: 7 };

/**
 * The cells that mirror each other, with a letter for each pair.
 *
 * @param {number} width
 */
function pairsOn(width) {
  const pairs = [];
  for (let row = 0; row < width; row++) {
    for (let column = 0; column + row < width; column++) {
      const cells = [cellName(column, row), cellName(width - 1 - row, width - column)];
      pairs.push({ letter: String.fromCharCode(65 + pairs.length), cells });
    }
  }
  return pairs;
}

/**
 * @param {number} width
 * @returns {Mark[]}
 */
export const pairMarks = (width) =>
  pairsOn(width).flatMap(({ letter, cells }) =>
    cells.map((cell, half) => ({
      cell,
      kind: half ? "pair twin" : "pair",
      text: letter,
      spoken: `pair ${letter}`,
    })),
  );

/**
 * Returns blue's shortest chain from edge to edge, if it has one.
 *
 * @param {string[]} board
 */
function blueChain(board) {
  /** @type {Map<string, string[]>} */
  const chains = new Map();
  /**
   * @param {number} column
   * @param {number} row
   * @param {string[]} chain
   */
  const extend = (column, row, chain) => {
    const cell = cellName(column, row);
    if (column >= 0 && row >= 0 && stoneAt(board, cell) === "blue" && !chains.has(cell)) {
      chains.set(cell, [...chain, cell]);
    }
  };
  board.forEach((_, row) => extend(0, row, []));
  for (const [cell, chain] of chains) {
    const { column, row } = placeOf(cell);
    if (column === SIZE.width - 1) {
      return chain;
    }
    NEIGHBOURS.forEach(([right, down]) => extend(column + right, row + down, chain));
  }
  return null;
}

export class PairingGame {
  #board = emptyBoard(SIZE);
  /** @type {{move: string, reply: string, letter: string} | null} */
  #lastTurn = null;

  view() {
    const board = this.#board;
    const chain = blueChain(board);
    const marks = pairMarks(SIZE.width).filter(({ cell }) => !isTaken(board, cell));
    const picture = { board, last: this.#lastTurn?.reply, chain, marks };
    return html`
      <section class="board-panel pairing" aria-label="Against the pairing strategy">
        ${statusView({
          colour: chain ? "blue" : "red",
          headline: chain ? "The pairing wins" : "Your move",
          detail: this.#detail(),
        })}
        ${boardView(picture, chain ? null : "red", (cell) => chain || this.#play(cell))}
        <div class="actions">
          ${button("Start again", () => this.#restart(), { icon: "undo", enabled: this.#lastTurn !== null })}
          <a class="button" href="#learn">Back to Learn</a>
        </div>
      </section>
    `;
  }

  #detail() {
    if (!this.#lastTurn) {
      return "You are red. Blue answers each stone on the other cell with its letter.";
    }
    const { move, reply, letter } = this.#lastTurn;
    return `Blue answered ${move} with ${reply}, the other ${letter}.`;
  }

  /** @param {string} move */
  #play(move) {
    const pair = pairsOn(SIZE.width).find(({ cells }) => cells.includes(move));
    const reply = pair?.cells.find((cell) => cell !== move);
    if (pair && reply && !isTaken(this.#board, move)) {
      this.#board = withStone(withStone(this.#board, move, "red"), reply, "blue");
      this.#lastTurn = { move, reply, letter: pair.letter };
      const ending = blueChain(this.#board) ? " Blue wins." : "";
      announce(`${moveSentence("red", move)} ${moveSentence("blue", reply)}${ending}`);
      redraw();
    }
  }

  #restart() {
    this.#board = emptyBoard(SIZE);
    this.#lastTurn = null;
    redraw();
  }
}
