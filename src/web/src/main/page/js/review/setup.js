// Setting up stones, which the address keeps. The result opens as a game of its own.

/** @import {Colour, Position, Size} from "../api-types.js" */
import { boardView } from "../board/board.js";
import { emptyBoard, sizeOf, stoneAt, withStone } from "../board/cells.js";
import { capital, COLOURS } from "../format.js";
import { Job } from "../job.js";
import { html } from "../lit.js";
import { announce, redraw } from "../render.js";
import { button, choice, failureView, statusView, stoneIcon } from "../ui/controls.js";
import { SizePicker } from "../ui/size-picker.js";
import { linkTo, linkToSetup } from "./link.js";
import { shortestText } from "./records.js";

/** @type {[Colour, unknown][]} */
const COLOUR_OPTIONS = COLOURS.map((colour) => [
  colour,
  html`${stoneIcon(colour)} ${capital(colour)}`,
]);

export class Setup {
  /** @type {Colour | null} */
  stone = "red";
  #saving = new Job();
  #sizePicker = new SizePicker();
  /** The board before a run of changes of size, so that shrinking and growing loses no stone. */
  #beforeResizing;

  /** @param {Position} position */
  constructor({ board, toMove }) {
    this.board = this.#beforeResizing = board;
    this.toMove = toMove;
  }

  get link() {
    return linkToSetup(this);
  }

  stop() {
    this.#saving.cancel();
  }

  /** @param {() => void} cancel */
  view(cancel) {
    const size = sizeOf(this.board);
    return html`
      <div class="layout review">
        <section class="board-panel" aria-label="The set-up" data-repeats>
          ${statusView({
            headline: "Set up stones",
            detail: "Choose a cell to place a stone, and again to take it away.",
          })}
          ${boardView({ board: this.board }, this.stone, (cell) => this.#put(cell))}
        </section>
        <div class="side">
          <section class="card" aria-label="Tools">
            ${choice("Place", [...COLOUR_OPTIONS, [null, "Erase"]], this.stone, (stone) => this.#change({ stone }))}
            ${choice("To move", COLOUR_OPTIONS, this.toMove, (toMove) => this.#change({ toMove }))}
            ${this.#sizePicker.view("Size", size, (chosen) => this.#resize(chosen))}
            ${button("Analyse this position", () => this.#save(), { kind: "primary" })}
            <div class="row">
              ${button("Clear the board", () => this.#edit(emptyBoard(size)))}
              ${button("Cancel", cancel)}
            </div>
            ${failureView(this.#saving)}
          </section>
        </div>
      </div>
    `;
  }

  /** @param {Partial<Pick<Setup, "board" | "stone" | "toMove">>} changes */
  #change(changes) {
    Object.assign(this, changes);
    this.stop();
    history.replaceState(null, "", this.link);
    redraw();
  }

  /** @param {string[]} board */
  #edit(board) {
    this.#beforeResizing = board;
    this.#change({ board });
  }

  /** @param {Size} size */
  #resize(size) {
    const board = emptyBoard(size).map((empty, row) =>
      ((this.#beforeResizing[row] ?? "") + empty).slice(0, size.width),
    );
    this.#change({ board });
  }

  /** @param {string} cell */
  #put(cell) {
    const stone = stoneAt(this.board, cell) === this.stone ? null : this.stone;
    announce(`${cell} is ${stone ?? "empty"}.`);
    this.#edit(withStone(this.board, cell, stone));
  }

  #save() {
    if (this.#sizePicker.validate()) {
      this.#saving.run(async (signal) => {
        const query = { board: this.board, toMove: this.toMove };
        location.hash = linkTo(await shortestText(query, signal));
      });
    }
  }
}
