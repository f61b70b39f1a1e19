// A proven position, played out against the solver: a puzzle, a lesson, or a defence to try. It is
// apart from every game, and a move stands only once the solver has proven who wins after it.

/** @import {Answers, Colour, Position, Situation} from "../api-types.js" */
import { ApiError, call } from "../api.js";
import { isTaken } from "../board/cells.js";
import { capital, moveSentence, opponent } from "../format.js";
import { Job } from "../job.js";
import { announce } from "../render.js";
import { FROM_LATER_RELEASE, isFromLaterRelease, readSetupLink } from "../review/link.js";
import { thinkLongIfQuiet } from "../thought.js";

/**
 * @typedef {object} Turn Where the visitor is to move, or the chain is complete.
 * @property {Situation} situation
 * @property {Colour} winner who is proven to win
 * @property {string} [move] the visitor's, which led here
 * @property {string} [reply] the solver's, after that
 * @property {string} [answer] a winning move from here, once the visitor has asked for it
 */

export class Playout {
  job = new Job();
  /** What the job is doing, for the visitor. */
  activity = "";
  /**
   * What was last opened, unless its link was unreadable.
   *
   * @type {Position | null}
   */
  start = null;
  /** Why that cannot be played. */
  refusal = "";
  /** @type {Colour} */
  visitor = "red";
  /** @type {Turn[]} */
  turns = [];
  /** @type {string | undefined} */
  #trying;
  #onFirstTry;

  /** @param {(start: Position, isRight: boolean) => void} [onFirstTry] told of each try at the first move */
  constructor(onFirstTry) {
    this.#onFirstTry = onFirstTry;
  }

  get turn() {
    return this.turns.at(-1);
  }

  /** The move that the solver is judging. */
  get pendingMove() {
    return this.job.running ? this.#trying : undefined;
  }

  get isVisitorsTurn() {
    return this.turn?.situation.winner === null && !this.job.running;
  }

  /**
   * Shows stones that cannot be played on, yet or at all.
   *
   * @param {Position | null} position
   */
  show(position, refusal = "") {
    this.job.cancel();
    this.start = position;
    this.refusal = refusal;
    this.turns = [];
  }

  /**
   * Shows the stones in an address, and returns them if they can be read.
   *
   * @param {URLSearchParams} parameters
   */
  showLink(parameters) {
    const isLater = isFromLaterRelease(parameters);
    const position = isLater ? null : readSetupLink(parameters);
    const fault = isLater ? FROM_LATER_RELEASE : "This link does not hold a whole position.";
    this.show(position, position ? "" : fault);
    return position;
  }

  /** @param {(signal: AbortSignal) => Promise<void>} work anything but a move */
  prepare(work, activity = "Solving") {
    this.activity = activity;
    this.#trying = undefined;
    this.job.run(work);
  }

  /** @param {string} reason */
  refuse(reason) {
    this.refusal = reason;
    announce(reason);
  }

  /**
   * @param {Situation} situation
   * @param {Colour} winner proven
   * @param {Colour} visitor
   * @param {AbortSignal} signal
   */
  async begin(situation, winner, visitor, signal) {
    const { position } = situation;
    const turn =
      position.toMove === visitor ? { situation, winner } : await answer(position, signal);
    Object.assign(this, { start: position, refusal: "", visitor, turns: [turn] });
    if (turn.reply) {
      announce(moveSentence(position.toMove, turn.reply));
    }
  }

  /** @param {string} move */
  play(move) {
    const { turn, visitor } = this;
    if (!turn || !this.isVisitorsTurn || isTaken(turn.situation.position.board, move)) {
      return;
    }
    this.#trying = move;
    this.activity = `Trying ${move}`;
    this.job.run(async (signal) => {
      const next = await answer(turn.situation.position, signal, move);
      announce(
        `${moveSentence(visitor, move)} ${next.reply ? moveSentence(opponent(visitor), next.reply) : ""}`,
      );
      announce(`${capital(next.winner)} ${next.situation.winner ? "wins" : "has a proven win"}.`);
      this.#judge(next.winner === visitor);
      this.turns.push(next);
    });
  }

  reveal() {
    const { turn } = this;
    if (turn) {
      this.prepare(async (signal) => {
        const proof = await prove(turn.situation.position, signal);
        const move = proof.provenWinner === this.visitor && (await bestMove(proof, signal));
        if (!move) {
          throw new ApiError("The solver found no winning move in time.", 0);
        }
        turn.answer = move;
        announce(`${move} wins.`);
        this.#judge(false);
      });
    }
  }

  /** Takes back moves, the last first, and at most all of them. */
  takeBack(count = 1) {
    const wasTrying = this.pendingMove !== undefined;
    this.job.cancel();
    this.turns = this.turns.slice(0, Math.max(1, this.turns.length - count + Number(wasTrying)));
    announce(this.turns.length > 1 ? "You take back a move." : "Back at the start.");
  }

  /** @param {boolean} isRight */
  #judge(isRight) {
    if (this.start && this.turns.length === 1) {
      this.#onFirstTry?.(this.start, isRight);
    }
  }
}

/**
 * @param {Position} position
 * @param {AbortSignal} signal
 * @param {string} [move] played first
 */
export const prove = ({ board, toMove }, signal, move) =>
  thinkLongIfQuiet("solve", { board, toMove, then: move ? [move] : [] }, signal);

/**
 * Proves who wins after the visitor's move, if there is one, and makes the solver's.
 *
 * @param {Position} position
 * @param {AbortSignal} signal
 * @param {string} [move]
 * @returns {Promise<Turn>}
 */
async function answer(position, signal, move) {
  const proof = await prove(position, signal, move);
  if (proof.winner) {
    return { situation: proof, winner: proof.winner, move };
  }
  const reply = proof.provenWinner && (await bestMove(proof, signal));
  if (!proof.provenWinner || !reply) {
    const what = move ? `${move} in time, so it is neither judged nor played` : "its move in time";
    throw new ApiError(`The solver could not settle ${what}.`, 0);
  }
  const { board, toMove } = proof.position;
  const situation = await call("evaluate", { board, toMove, then: [reply] }, signal);
  return { situation, winner: proof.provenWinner, move, reply };
}

/**
 * The first move of the proof's line: a direct win, or a stubborn defence.
 *
 * @param {Answers["solve"]} proof
 * @param {AbortSignal} signal
 */
async function bestMove({ position: { board, toMove }, provenWinner, move }, signal) {
  const { line } = await call("solve", { board, toMove, explain: true }, signal);
  if (line || provenWinner === toMove) {
    return line?.[0] ?? move;
  }
  // Every move loses, so a defence needs no proof.
  return (await call("move", { board, toMove, difficulty: "expert" }, signal)).move;
}
