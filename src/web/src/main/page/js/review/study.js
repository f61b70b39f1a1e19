// A game under review, and the place in it that is shown.

/** @import {Analysis, GameRecord, GradedMove, Query, Review, Situation} from "../contract.js" */
/** @import {Link} from "./link.js" */
import { call } from "../api.js";
import { isCell, stoneAt, withStone } from "../board/cells.js";
import { Job } from "../job.js";
import { announce, redraw } from "../screen.js";
import { moveSentence } from "../words.js";
import { linkTo } from "./link.js";

const LONGEST_REVIEW_MS = 10000;
const REVIEW_MS_A_MOVE = 200;
const ANALYSIS_MS = 6000;
/** Stepping quickly through a game starts no search, and browsers limit changes of address. */
const PAUSE_MS = 150;

export class Study {
  ply = 0;
  /**
   * Moves tried after `ply`.
   *
   * @type {string[]}
   */
  tried = [];
  /**
   * The position at the present place, once it has come.
   *
   * @type {Situation | null}
   */
  situation = null;
  /** @type {Map<number, GradedMove>} */
  grades = new Map();
  startRedWinProbability = 0.5;
  progress = 0;
  /** @type {Analysis | null} */
  analysis = null;
  stepping = new Job();
  grading = new Job();
  analysing = new Job();
  #graded = false;
  /**
   * The tried moves, and any after them that were stepped back over.
   *
   * @type {string[]}
   */
  #variation = [];

  /**
   * @param {Link} link
   * @param {GameRecord} record
   */
  constructor({ game, size, swapRule = false }, record) {
    this.source = { game, size, swapRule };
    this.record = record;
    /** What is drawn, which lags behind the place while its position is on the way. */
    this.shown = { board: record.setup.board, line: /** @type {string[]} */ ([]) };
  }

  get link() {
    return linkTo({ ...this.source, ply: this.ply, then: this.tried });
  }

  /** The moves that lead to the present place. */
  get line() {
    return [...this.record.moves.slice(0, this.ply).map(({ move }) => move), ...this.tried];
  }

  get canGoOn() {
    return !this.#followsVariation || this.tried.length < this.#variation.length;
  }

  get #followsVariation() {
    return this.tried.length > 0 || this.ply === this.record.plies;
  }

  /** @returns {Query} */
  queryAt(ply = this.ply, then = this.tried) {
    const { game, size, swapRule } = this.source;
    return { game, ...size, swapRule, ply, then };
  }

  /**
   * @param {number} ply
   * @param {string[]} [tried]
   */
  goTo(ply, tried = []) {
    if (ply !== this.ply || tried.some((move, at) => move !== this.#variation[at])) {
      this.#variation = tried;
    }
    this.ply = Math.max(0, Math.min(this.record.plies, ply));
    this.tried = tried;
    this.situation = this.analysis = null;
    this.analysing.cancel();
    this.stepping.run(async (signal) => {
      this.situation = await call("evaluate", this.queryAt(), signal);
      this.shown = { board: this.situation.position.board, line: this.line };
      redraw();
      await new Promise((resume) => setTimeout(resume, PAUSE_MS));
      signal.throwIfAborted();
      history.replaceState(null, "", this.link);
      this.#announcePlace();
      this.#analyse();
    });
  }

  back() {
    if (this.tried.length) {
      this.goTo(this.ply, this.tried.slice(0, -1));
    } else if (this.ply > 0) {
      this.goTo(this.ply - 1);
    }
  }

  /** @param {number} [count] */
  forward(count = 1) {
    if (!this.canGoOn) {
      return;
    }
    if (this.#followsVariation) {
      this.goTo(this.ply, this.#variation.slice(0, this.tried.length + count));
    } else {
      this.goTo(this.ply + count);
    }
  }

  /** @param {string} move */
  try(move) {
    const { situation } = this;
    if (!situation || situation.winner || (isCell(move) && stoneAt(this.shown.board, move))) {
      return;
    }
    const { board, toMove } = situation.position;
    if (isCell(move)) {
      this.shown = { board: withStone(board, move, toMove), line: [...this.line, move] };
    }
    if (!this.tried.length && this.record.moves[this.ply]?.move === move) {
      this.forward();
    } else {
      announce(moveSentence(toMove, move));
      this.goTo(this.ply, [...this.tried, move]);
    }
  }

  /** Grades the whole game, unless that is done or under way. */
  grade() {
    const { plies } = this.record;
    if (this.#graded || this.grading.running || plies === 0) {
      return;
    }
    /** @param {Review} review */
    const onUpdate = ({ moves, progress, startRedWinProbability }) => {
      Object.assign(this, { progress, startRedWinProbability });
      moves.forEach((move) => this.grades.set(move.ply, move));
      redraw();
    };
    this.grading.run(async (signal) => {
      this.analysing.cancel();
      const timeMs = Math.min(LONGEST_REVIEW_MS, 1000 + REVIEW_MS_A_MOVE * plies);
      onUpdate(await call("review", { ...this.queryAt(plies, []), timeMs }, signal, { onUpdate }));
      this.#graded = true;
      this.grading.running = false;
      announce("The review is complete.");
      this.#analyse();
    });
  }

  stop() {
    [this.stepping, this.grading, this.analysing].forEach((job) => job.cancel());
  }

  /** Waits for the review, since a service with one core runs one long search at a time. */
  #analyse() {
    if (
      !this.situation ||
      this.situation.winner ||
      this.grading.running ||
      this.analysing.running
    ) {
      return;
    }
    /** @param {Analysis} analysis */
    const onUpdate = (analysis) => {
      this.analysis = analysis;
      redraw();
    };
    this.analysing.run(async (signal) => {
      onUpdate(
        await call("analyze", { ...this.queryAt(), timeMs: ANALYSIS_MS }, signal, { onUpdate }),
      );
    });
  }

  #announcePlace() {
    const played = this.record.moves[this.ply - 1];
    if (!this.tried.length) {
      const grade = this.grades.get(this.ply)?.grade ?? "";
      announce(
        played
          ? `Move ${this.ply}. ${moveSentence(played.player, played.move)} ${grade}`
          : "The start.",
      );
    }
  }
}
