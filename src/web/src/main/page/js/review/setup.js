// Setting up stones. The result opens as a game of its own.

/** @import {Colour, Situation} from "../contract.js" */
import { boardView } from "../board/board.js";
import { emptyBoard, sizeOf, stoneAt, withStone } from "../board/cells.js";
import { Job } from "../job.js";
import { html } from "../lit.js";
import { announce, redraw } from "../screen.js";
import { button, choice, failureView, stoneIcon } from "../ui/controls.js";
import { capital, COLOURS } from "../words.js";
import { linkTo } from "./link.js";
import { shortestText } from "./records.js";

/** @type {[Colour, unknown][]} */
const COLOUR_OPTIONS = COLOURS.map((colour) => [
  colour,
  html`${stoneIcon(colour)} ${capital(colour)}`,
]);

export class Setup {
  /** @type {Colour | null} */
  stone = "red";
  saving = new Job();

  /**
   * @param {Situation["position"]} position
   * @param {() => void} close
   */
  constructor({ board, toMove }, close) {
    this.board = board;
    this.toMove = toMove;
    this.close = close;
  }

  view() {
    return html`
      <div class="desk review">
        <section class="stage" aria-labelledby="setup-title">
          <header class="status">
            <div>
              <h2 id="setup-title">Set up stones</h2>
              <p>Choose a cell to place a stone, and again to take it away.</p>
            </div>
          </header>
          ${boardView({ board: this.board }, this.stone, (cell) => this.#put(cell))}
        </section>
        <div class="side">
          <section class="card" aria-label="Tools">
            ${choice("Place", [...COLOUR_OPTIONS, [null, "Erase"]], this.stone, (stone) => this.#change({ stone }))}
            ${choice("To move", COLOUR_OPTIONS, this.toMove, (toMove) => this.#change({ toMove }))}
            ${failureView(this.saving)}
            ${button("Analyse this position", () => this.#save(), { kind: "primary" })}
            <div class="row">
              ${button("Clear the board", () => this.#change({ board: emptyBoard(sizeOf(this.board)) }))}
              ${button("Cancel", this.close)}
            </div>
          </section>
        </div>
      </div>
    `;
  }

  /** @param {Partial<Pick<Setup, "board" | "stone" | "toMove">>} changes */
  #change(changes) {
    Object.assign(this, changes);
    redraw();
  }

  /** @param {string} cell */
  #put(cell) {
    const stone = stoneAt(this.board, cell) === this.stone ? null : this.stone;
    announce(`${cell} is ${stone ?? "empty"}.`);
    this.#change({ board: withStone(this.board, cell, stone) });
  }

  #save() {
    this.saving.run(async (signal) => {
      const query = { board: this.board, toMove: this.toMove };
      location.hash = linkTo(await shortestText(query, null, signal));
    });
  }
}
