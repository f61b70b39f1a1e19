// A game under review: its grades, the place that is shown, and the analysis of that place.

/** @import {Analysis, GameRecord, GradedMove, Query, Review, Situation} from "../api-types.js" */
/** @import {Link, Place} from "./link.js" */
import { call } from "../api.js";
import { delay } from "../delay.js";
import { moveName, moveSentence } from "../format.js";
import { Job } from "../job.js";
import { announce, redraw } from "../render.js";
import { reviewNodes, thinkLongIfQuiet } from "../thought.js";
import { Cursor, placeAlong } from "./cursor.js";
import { linkTo } from "./link.js";
import { Study } from "./study.js";
import { pathTo, stepsTo } from "./tree.js";

/** Stepping quickly through a game starts no search, and browsers limit changes of address. */
const PAUSE_MS = 150;

export class GameReview {
  /** @type {Map<number, GradedMove>} */
  grades = new Map();
  /** Whether the grades are final. */
  isGraded = false;
  startRedWinProbability = 0.5;
  progress = 0;
  /** @type {Analysis | null} */
  analysis = null;
  grading = new Job();
  analysing = new Job();
  #pausing = new Job();
  #isPaused = false;

  /**
   * @param {Link} link
   * @param {AbortSignal} signal
   */
  static async open({ game, size, swapRule, line }, signal) {
    const start = await call("tree", { game, ...size, ply: 0 }, signal);
    const study = new Study({ game, size, swapRule, line }, start);
    let { record } = start;
    let steps = mainLineOf(record);
    if (line) {
      const end = study.grow(
        await study.growthFor([...steps.slice(0, line.ply), ...line.then], signal),
      );
      const moves = pathTo(end).flatMap(({ move, player }) =>
        move && player ? { move, player } : [],
      );
      const plies = moves.length;
      // The people in the record never played this line.
      record = {
        ...record,
        moves,
        plies,
        ply: plies,
        players: { red: null, blue: null },
        result: null,
      };
      steps = stepsTo(end);
    }
    return new GameReview(study, record, steps, start);
  }

  /**
   * @param {Study} study
   * @param {GameRecord} record what is reviewed, with the players by their first colours
   * @param {string[]} steps the way through the tree to its end
   * @param {Situation} start
   */
  constructor(study, record, steps, start) {
    this.study = study;
    this.record = record;
    this.cursor = new Cursor(study, steps, start, {
      onLeave: () => this.#stopAnalysis(),
      onArrive: () => this.#pausing.run((signal) => this.#pause(signal)),
    });
  }

  get source() {
    return this.study.source;
  }

  get link() {
    return linkTo({ ...this.source, ...this.cursor.place });
  }

  /** @returns {Place} */
  get end() {
    return { ply: this.record.plies, then: [] };
  }

  /** Whether the pie rule applies; null if that is not known. */
  get swapRule() {
    return this.source.swapRule ?? this.record.swapRule;
  }

  /** The grade of the move that is shown. */
  get shownGrade() {
    const { ply, then } = this.cursor.place;
    return then.length ? undefined : this.grades.get(ply);
  }

  /**
   * The same place, counted in the source's own record, from which a reviewed line branches off.
   *
   * @param {Place} place
   * @returns {Place}
   */
  placeInSource(place) {
    return placeAlong(mainLineOf(this.study.record), this.cursor.stepsTo(place));
  }

  /**
   * @param {Place} place
   * @returns {Query}
   */
  queryAt(place) {
    return this.study.queryAfter(this.cursor.stepsTo(place));
  }

  /**
   * Starts to grade the game, unless that is done, and goes to a place.
   *
   * @param {Partial<Place>} place
   */
  start({ ply = this.record.ply, then }) {
    if (!this.isGraded && this.record.plies > 0) {
      this.grading.run((signal) => this.#grade(signal));
    }
    return this.cursor.goTo(ply, then);
  }

  stop() {
    this.#stopAnalysis();
    [this.cursor.loading, this.grading].forEach((job) => job.cancel());
  }

  /** @param {boolean | null} swapRule */
  judgeBy(swapRule) {
    this.study.source = { ...this.source, swapRule: swapRule ?? undefined };
    this.isGraded = false;
    this.start(this.cursor.target);
  }

  /** @param {AbortSignal} signal */
  async #grade(signal) {
    /** @param {Review} review */
    const onUpdate = ({ moves, progress, startRedWinProbability }) => {
      Object.assign(this, { progress, startRedWinProbability });
      this.grades = new Map(moves.map((move) => [move.ply, move]));
      redraw();
    };
    const noGrades = { moves: [], progress: 0, startRedWinProbability: 0.5 };
    onUpdate(noGrades);
    this.analysing.cancel();
    const maxNodes = reviewNodes(this.record.setup, this.record.plies);
    try {
      onUpdate(await call("review", { ...this.queryAt(this.end), maxNodes }, signal, { onUpdate }));
    } catch (error) {
      signal.throwIfAborted();
      onUpdate(noGrades);
      throw error;
    }
    this.isGraded = true;
    announce("The review is complete.");
    this.#analyse();
  }

  /** @param {AbortSignal} signal */
  async #pause(signal) {
    const { hash } = location;
    await delay(PAUSE_MS, signal);
    // The address changes before the page is told that the visitor is leaving.
    if (location.hash !== hash) {
      return;
    }
    this.#isPaused = true;
    history.replaceState(null, "", this.link);
    this.#announcePlace();
    // The grades come sooner if they need not share the cores with an analysis.
    if (!this.grading.running) {
      this.#analyse();
    }
  }

  #analyse() {
    const { place, situation } = this.cursor;
    if (!this.#isPaused || situation.winner) {
      return;
    }
    /** @param {Analysis} analysis */
    const onUpdate = (analysis) => {
      this.analysis = analysis;
      redraw();
    };
    const query = this.queryAt(place);
    this.analysing.run(async (signal) =>
      onUpdate(await thinkLongIfQuiet("analyze", query, signal, onUpdate)),
    );
  }

  #stopAnalysis() {
    this.#isPaused = false;
    this.analysis = null;
    [this.#pausing, this.analysing].forEach((job) => job.cancel());
  }

  #announcePlace() {
    const { ply, then } = this.cursor.place;
    const played = this.record.moves[ply - 1];
    if (then.length) {
      announce(`Variation: ${this.cursor.moves.slice(ply).map(moveName).join(" ")}.`);
    } else {
      const grade = this.shownGrade?.grade ?? "";
      announce(
        played ? `Move ${ply}. ${moveSentence(played.player, played.move)} ${grade}` : "The start.",
      );
    }
  }
}

/** @param {GameRecord} record */
const mainLineOf = ({ moves }) => moves.map(({ move }) => move);
