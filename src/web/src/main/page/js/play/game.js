// The visitor's game against the engine.

/** @import {Colour, Level, Query, Situation, Size} from "../contract.js" */
import { ApiError, call } from "../api.js";
import { emptyBoard, isCell, stoneAt, withStone } from "../board/cells.js";
import { Job } from "../job.js";
import { announce, nextPaint, redraw } from "../screen.js";
import { load, save } from "../storage.js";
import { isSide } from "../ui/size-picker.js";
import { capital, COLOURS, LEVELS, moveName, moveSentence, opponent } from "../words.js";
import { countGame } from "./score.js";

/** @typedef {Size & {level: Level, colour: Colour, swapRule: boolean}} Terms */

/** @type {Terms} */
const FIRST_TERMS = { width: 7, height: 7, level: "expert", colour: "red", swapRule: false };
const HINT_MS = 800;

export class Game {
  terms = FIRST_TERMS;
  /** @type {string[]} */
  moves = [];
  /** The stones shown: the API's last word, with the visitor's newest stone ahead of it. */
  board = emptyBoard(FIRST_TERMS);
  /** @type {Colour | null} */
  winner = null;
  /**
   * The API's description of the present position, once it has come.
   *
   * @type {Situation | null}
   */
  situation = null;
  /** @type {string | null} */
  hint = null;
  turn = new Job();
  hinting = new Job();
  #counted = false;
  #boardIsStale = false;
  /** @type {Situation | null} */
  #previous = null;
  #onChange;

  /** @param {() => void} onChange told whenever the situation goes or comes */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** Takes up the game that the browser kept, which another tab may have played on. */
  restore() {
    const { moves, board, winner, counted, ...terms } = load("game", {
      ...FIRST_TERMS,
      moves: /** @type {string[]} */ ([]),
      board: /** @type {string[]} */ ([]),
      winner: "",
      counted: false,
    });
    const intact =
      [terms.width, terms.height].every(isSide) &&
      LEVELS.includes(terms.level) &&
      COLOURS.includes(terms.colour) &&
      [...moves, ...board].every((text) => typeof text === "string");
    if (intact) {
      Object.assign(this, { terms, moves, board: board.length ? board : emptyBoard(terms) });
      this.winner = COLOURS.find((colour) => colour === winner) ?? null;
      this.#counted = counted;
      this.#boardIsStale = board.length === 0 && moves.length > 0;
    }
    this.#resume();
  }

  /** The colour that the visitor holds now. */
  get colour() {
    return this.colourAt(this.moves.length);
  }

  /** Whose paths are drawn. They stay up while a move's answer is on its way, rather than blink. */
  get latestSituation() {
    return this.situation ?? (this.turn.running ? this.#previous : null);
  }

  get isVisitorsTurn() {
    return !this.winner && !this.#boardIsStale && this.#isVisitorsPly(this.moves.length);
  }

  /** The numbers of moves played before each of the visitor's. */
  get visitorsPlies() {
    return [...this.moves.keys()].filter((ply) => this.#isVisitorsPly(ply));
  }

  /** @param {number} ply */
  colourAt(ply) {
    const swapped = this.moves.slice(0, ply).includes("swap-sides");
    return swapped ? opponent(this.terms.colour) : this.terms.colour;
  }

  /** @returns {Query} */
  queryAt(ply = this.moves.length) {
    const { width, height, swapRule } = this.terms;
    return { width, height, swapRule, moves: this.moves.slice(0, ply) };
  }

  /** @param {Terms} terms */
  start(terms) {
    this.terms = terms;
    this.playAgainFrom(0);
  }

  /**
   * Starts a game that counts for itself.
   *
   * @param {number} ply
   */
  playAgainFrom(ply) {
    this.#counted = false;
    this.#goBackTo(ply);
  }

  undo() {
    const ply = this.visitorsPlies.at(-1) ?? 0;
    announce(`You take back ${moveName(this.moves[ply] ?? "")}.`);
    this.#goBackTo(ply);
  }

  /** @param {string} move */
  play(move) {
    if (!this.isVisitorsTurn || (isCell(move) && stoneAt(this.board, move))) {
      return;
    }
    announce(moveSentence(this.colour, move));
    if (isCell(move)) {
      this.board = withStone(this.board, move, this.colour);
    }
    this.moves.push(move);
    this.#resume(nextPaint());
  }

  askForHint() {
    this.hinting.run(async (signal) => {
      /** @param {Level} difficulty */
      const ask = (difficulty) =>
        call("move", { ...this.queryAt(), difficulty, timeMs: HINT_MS }, signal);
      // A service may run without the master's network.
      const { move } = await ask("master").catch((error) =>
        error instanceof ApiError && error.status === 501 ? ask("expert") : Promise.reject(error),
      );
      this.hint = move;
      announce(`Hint: ${moveName(move ?? "none")}.`);
    });
  }

  /**
   * Brings the board up to date with the moves, and has the engine reply if it is to move.
   *
   * @param {Promise<void>} [stoneShown] after a move: its paint, which the calls must not delay
   */
  #resume(stoneShown) {
    this.hinting.cancel();
    this.hint = null;
    this.#previous = stoneShown ? this.situation : null;
    this.#describe(null);
    this.turn.run(async (signal) => {
      await stoneShown;
      this.#describe(await call("evaluate", this.queryAt(), signal));
      if (!this.winner && !this.isVisitorsTurn) {
        const query = { ...this.queryAt(), difficulty: this.terms.level };
        const { move, ...situation } = await call("move", query, signal);
        if (move) {
          announce(moveSentence(opponent(this.colour), move));
          this.moves.push(move);
        }
        this.#describe(situation);
      }
    });
  }

  /** @param {number} ply */
  #isVisitorsPly(ply) {
    return ply % 2 === COLOURS.indexOf(this.terms.colour);
  }

  /** @param {number} ply */
  #goBackTo(ply) {
    this.moves.length = ply;
    this.winner = null;
    this.#boardIsStale = ply > 0;
    if (ply === 0) {
      this.board = emptyBoard(this.terms);
    }
    this.#resume();
  }

  /** @param {Situation | null} situation */
  #describe(situation) {
    this.situation = situation;
    if (situation) {
      this.board = situation.position.board;
      this.#boardIsStale = false;
      if (situation.winner && !this.winner) {
        this.#finish(situation.winner);
      }
      this.winner = situation.winner;
    }
    save("game", {
      ...this.terms,
      moves: this.moves,
      board: this.#boardIsStale ? [] : this.board,
      winner: this.winner ?? "",
      counted: this.#counted,
    });
    this.#onChange();
    redraw();
  }

  /** @param {Colour} winner */
  #finish(winner) {
    const outcome = winner === this.colour ? "won" : "lost";
    announce(`${capital(winner)} wins. You ${outcome}.`);
    if (!this.#counted) {
      this.#counted = true;
      countGame(this.terms.level, outcome);
    }
  }
}
