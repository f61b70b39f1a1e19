// The place in a game that is shown. It changes only together with its position, when the API has
// given that, so steps and clicks that come sooner wait their turn.

/** @import {GameRecord, Query, Situation} from "../api-types.js" */
/** @import {Place} from "./link.js" */
import { call } from "../api.js";
import { isTaken } from "../board/cells.js";
import { moveSentence } from "../format.js";
import { Job } from "../job.js";
import { announce, redraw } from "../render.js";

/**
 * @typedef {object} Request
 * @property {Place} place
 * @property {string[]} queued moves to try once the place is shown
 * @property {string} [move] the move tried that leads to the place
 */

export class Cursor {
  /** @type {Place} */
  place = { ply: 0, then: [] };
  loading = new Job();
  /** @type {Request} */
  #request = { place: this.place, queued: [] };
  /** The variation shown last, with any moves that were stepped back over. */
  #variation = this.place;
  #record;
  #owner;

  /**
   * @param {GameRecord} record
   * @param {Situation} start the position before the first move
   * @param {{queryAt: (place: Place) => Query, onLeave: () => void, onArrive: () => void}} owner
   */
  constructor(record, start, owner) {
    this.#record = record;
    this.situation = start;
    this.#owner = owner;
  }

  /** Where the cursor is going, or else where it is. */
  get target() {
    return this.loading.running ? this.#request.place : this.place;
  }

  /** Moves that were tried, and are not yet on the board. */
  get pendingMoves() {
    const { move, queued } = this.#request;
    return this.loading.running ? [...(move ? [move] : []), ...queued] : [];
  }

  /** The moves that lead to the place shown. */
  get moves() {
    const { ply, then } = this.place;
    return [...this.#record.moves.slice(0, ply).map(({ move }) => move), ...then];
  }

  get canGoBack() {
    return this.target.ply + this.target.then.length > 0;
  }

  get canGoForward() {
    return this.#ahead(1) !== null;
  }

  /**
   * Returns once the place is shown, or cannot be.
   *
   * @param {number} ply
   * @param {string[]} [then]
   */
  goTo(ply, then = []) {
    const place = { ply: Math.max(0, Math.min(this.#record.plies, ply)), then };
    return this.#load({ place, queued: [] });
  }

  back() {
    const { ply, then } = this.target;
    if (this.loading.running && this.#request.queued.pop()) {
      redraw();
    } else if (then.length) {
      this.goTo(ply, then.slice(0, -1));
    } else if (ply > 0) {
      this.goTo(ply - 1);
    }
  }

  /** @param {number} [count] */
  forward(count = 1) {
    const place = this.#ahead(count);
    if (place) {
      this.goTo(place.ply, place.then);
    }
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

  /**
   * @param {number} count
   * @returns {Place | null}
   */
  #ahead(count) {
    const { ply, then } = this.target;
    if (then.length === 0 && ply < this.#record.plies) {
      return { ply: ply + count, then };
    }
    const known = leadsTo(this.target, this.#variation) ? this.#variation.then : [];
    return known.length > then.length ? { ply, then: known.slice(0, then.length + count) } : null;
  }

  /** @param {string[]} moves */
  #tryInOrder(moves) {
    const { position, winner } = this.situation;
    const [move, ...queued] = moves.filter((each) => !isTaken(position.board, each));
    if (move && !winner) {
      const { ply, then } = this.place;
      const isRecorded = then.length === 0 && this.#record.moves[ply]?.move === move;
      const place = isRecorded ? { ply: ply + 1, then } : { ply, then: [...then, move] };
      this.#load({ place, move, queued });
    }
  }

  /** @param {Request} request */
  #load(request) {
    return this.loading.run(async (signal) => {
      const { place, move, queued } = (this.#request = request);
      this.#owner.onLeave();
      const situation = await call("evaluate", this.#owner.queryAt(place), signal);
      if (move && place.then.length) {
        announce(moveSentence(this.situation.position.toMove, move));
      }
      this.place = place;
      this.situation = situation;
      if (!leadsTo(place, this.#variation)) {
        this.#variation = place;
      }
      this.#owner.onArrive();
      this.#tryInOrder(queued);
    });
  }
}

/**
 * @param {Place} place
 * @param {Place} variation
 */
const leadsTo = (place, variation) =>
  place.ply === variation.ply && place.then.every((move, at) => move === variation.then[at]);
