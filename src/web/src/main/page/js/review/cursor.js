// The place in a game that is shown. It changes only together with its position, when the API has
// given that, so steps and clicks that come sooner wait their turn.

/** @import {Situation} from "../api-types.js" */
/** @import {Place} from "./link.js" */
/** @import {Study} from "./study.js" */
/** @import {TreeNode} from "./tree.js" */
import { call } from "../api.js";
import { isTaken } from "../board/cells.js";
import { moveSentence } from "../format.js";
import { Job } from "../job.js";
import { announce, redraw } from "../render.js";
import { lineFrom, pathTo, stepsTo } from "./tree.js";

/**
 * @typedef {object} Request
 * @property {string[]} steps
 * @property {string[]} queued moves to try once the place is shown
 * @property {string} [move] the move tried that leads to the place
 * @property {string[]} [beyond] moves from the place, which are kept to be stepped through
 */

export class Cursor {
  /** @type {Place} */
  place = { ply: 0, then: [] };
  /**
   * The moves that lead to the place shown.
   *
   * @type {string[]}
   */
  moves = [];
  loading = new Job();
  /** @type {Request} */
  #request = { steps: [], queued: [] };
  /**
   * The steps to the variation shown last, with any that were stepped back over.
   *
   * @type {string[]}
   */
  #variation = [];
  #study;
  #line;
  #owner;

  /**
   * @param {Study} study
   * @param {string[]} line the steps that are reviewed, along which a place's ply counts
   * @param {Situation} start the position before the first move
   * @param {{onLeave: () => void, onArrive: () => void}} owner
   */
  constructor(study, line, start, owner) {
    this.#study = study;
    this.#line = line;
    this.situation = start;
    this.#owner = owner;
  }

  /** Where the cursor is going, or else where it is. */
  get target() {
    return this.loading.running ? placeAlong(this.#line, this.#request.steps) : this.place;
  }

  /** The node that is shown, unless it has been deleted. */
  get node() {
    const { node, rest } = this.#study.tree.follow(this.stepsTo(this.place));
    return rest.length ? null : node;
  }

  /** Moves that were tried, and are not yet on the board. */
  get pendingMoves() {
    const { move, queued } = this.#request;
    return this.loading.running ? [...(move ? [move] : []), ...queued] : [];
  }

  get canGoBack() {
    return this.stepsTo(this.target).length > 0;
  }

  get canGoForward() {
    return this.#ahead().length > 0;
  }

  /** @param {Place} place */
  stepsTo({ ply, then }) {
    return [...this.#line.slice(0, Math.max(0, ply)), ...then];
  }

  /**
   * Returns once the place is shown, or cannot be.
   *
   * @param {number} ply
   * @param {string[]} [then]
   * @param {string[]} [beyond]
   */
  goTo(ply, then = [], beyond = []) {
    return this.#load({ steps: this.stepsTo({ ply, then }), queued: [], beyond });
  }

  /** @param {TreeNode} node */
  goToNode(node) {
    return this.goTo(0, stepsTo(node));
  }

  back() {
    if (this.loading.running && this.#request.queued.pop()) {
      redraw();
    } else if (this.canGoBack) {
      this.goTo(0, this.stepsTo(this.target).slice(0, -1));
    }
  }

  /** @param {number} [count] */
  forward(count = 1) {
    const { ply, then } = this.target;
    const ahead = this.#ahead();
    if (ahead.length) {
      this.goTo(ply, [...then, ...ahead.slice(0, count)]);
    }
  }

  /**
   * Goes to another choice for the last move, and returns whether there are any.
   *
   * @param {1 | -1} direction
   */
  sideways(direction) {
    const { node, rest } = this.#study.tree.follow(this.stepsTo(this.target));
    const choices = (!rest.length && node.parent?.children) || [];
    const other = choices.at((choices.indexOf(node) + direction) % choices.length);
    if (other && other !== node) {
      this.goToNode(other);
    }
    return choices.length > 1;
  }

  /** @param {string} move */
  try(move) {
    if (this.loading.running) {
      this.#request.queued.push(move);
      redraw();
    } else {
      this.#tryInOrder([move]);
    }
  }

  /** The steps that Next takes: along the line, or else along the variation shown last. */
  #ahead() {
    const { ply, then } = this.target;
    if (then.length === 0 && ply < this.#line.length) {
      return this.#line.slice(ply);
    }
    const steps = this.stepsTo(this.target);
    const known = startsWith(this.#variation, steps) ? this.#variation : steps;
    const { node } = this.#study.tree.follow(known);
    const whole = stepsTo(lineFrom(node).at(-1) ?? node);
    return startsWith(whole, steps) ? whole.slice(steps.length) : [];
  }

  /** @param {string[]} moves */
  #tryInOrder(moves) {
    const { position, winner } = this.situation;
    const [move, ...queued] = moves.filter((each) => !isTaken(position.board, each));
    if (move && !winner) {
      this.#load({ steps: [...this.stepsTo(this.place), move], move, queued });
    }
  }

  /** @param {Request} request */
  #load(request) {
    return this.loading.run(async (signal) => {
      const { steps, move, queued, beyond = [] } = (this.#request = request);
      this.#owner.onLeave();
      const [situation, growth] = await Promise.all([
        call("evaluate", this.#study.queryAfter(steps), signal),
        this.#study.growthFor([...steps, ...beyond], signal),
      ]);
      signal.throwIfAborted();
      const end = this.#study.grow(growth);
      const whole = stepsTo(end);
      this.place = placeAlong(this.#line, whole.slice(0, steps.length));
      this.moves = pathTo(end)
        .slice(0, steps.length)
        .flatMap((node) => node.move ?? []);
      if (move && this.place.then.length) {
        announce(moveSentence(this.situation.position.toMove, move));
      }
      this.situation = situation;
      if (!startsWith(this.#variation, whole)) {
        this.#variation = whole;
      }
      this.#owner.onArrive();
      this.#tryInOrder(queued);
    });
  }
}

/**
 * @param {string[]} line
 * @param {string[]} steps
 * @returns {Place}
 */
export function placeAlong(line, steps) {
  const fork = steps.findIndex((step, index) => step !== line[index]);
  return fork < 0 ? { ply: steps.length, then: [] } : { ply: fork, then: steps.slice(fork) };
}

/**
 * @param {string[]} steps
 * @param {string[]} start
 */
const startsWith = (steps, start) => placeAlong(steps, start).then.length === 0;
